export { type ReadMazeOptions, readMaze } from "./node/read-maze.js";
