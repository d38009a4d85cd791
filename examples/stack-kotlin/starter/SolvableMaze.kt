/** Hand in this file and Main.kt. */
class SolvableMaze(filename: String) : Maze(filename) {
    /**
     * Searches from the start to the finish with a ListStack of squares.
     * Sets solutionPiece on each square of the route, and returns whether there is one.
     */
    fun solveMaze(): Boolean {
        TODO("search the maze")
    }
}
