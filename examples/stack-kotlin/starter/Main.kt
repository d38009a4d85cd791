/**
 * Solves maze1.txt and draws it. For the advanced marks, take the file's name from the arguments,
 * and solve the maze only if --solve is among them.
 */
fun main(args: Array<String>) {
    val maze = SolvableMaze("maze1.txt")
    if (!maze.solveMaze()) println("This maze has no solution.")
    maze.printMaze()
}
