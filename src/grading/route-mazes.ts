// Each maze is a `walls` file with "/" for a line end: size, start, finish, then the rows.
// Search orders differ, so a slip in one direction gets a case in which every order must meet it.

/** Has every wall character, gaps in the top and right borders, and a route that would need marks. */
export const DRAWING = "3 4/2 1/0 3/_*_7/*7|*/_*_7";

/** The mazes that are solved, by the name of their case. */
export const ROUTE_MAZES: Readonly<Record<string, string>> = {
  "the classroom example": "2 3/1 1/0 2/__7/*_7",

  // A crossroads with the finish at the end of one arm, and dead ends in the other three.
  "going up at a crossroads": "5 5/2 2/0 2/_77_7/*||*|/__*_7/_7|_7/*||*|",
  "going down at a crossroads": "5 5/2 2/4 2/_77_7/*||*|/__*_7/_7|_7/*||*|",
  "going left at a crossroads": "5 5/2 2/2 0/_77_7/*||*|/__*_7/_7|_7/*||*|",
  "going right at a crossroads": "5 5/2 2/2 4/_77_7/*||*|/__*_7/_7|_7/*||*|",
  "a single row": "1 5/0 3/0 0/____7",
  "a single column": "5 1/1 0/4 0/7/|/|/|/|",
  "clockwise round the border": "4 5/0 0/1 0/____7/7__7|/|**||/*___|",
  "anticlockwise round the border": "5 4/4 3/4 2/___7/|_7|/|*||/|*||/*_7|",

  // Two rooms with a wall between. Any step through it, straight or slanting, finds a route where there is none.
  "a wall above": "4 3/3 1/0 1/__7/**|/__7/**|",
  "a wall below": "4 3/0 1/3 1/__7/**|/__7/**|",
  "a wall to the left": "3 4/1 3/1 0/_7_7/*|*|/*|*|",
  "a wall to the right": "3 4/1 0/1 3/_7_7/*|*|/*|*|",
  "a start that is walled in": "3 3/1 1/0 2/__7/|7|/*_|",

  // The same with the outer wall open, for searches that walk out, or wrap round to the far side.
  "gaps in the top border, from above": "4 3/1 1/3 1/**|/***/___/***",
  "gaps in the top border, from below": "4 3/2 1/0 1/**|/***/___/***",
  "gaps in the right border, from the right": "3 4/1 2/1 0/*|**/*|**/*|**",
  "gaps in the right border, from the left": "3 4/1 1/1 3/*|**/*|**/*|**",
  "a route past gaps in the border": "3 4/0 3/2 3/***|/*___/*___",

  "the start is the finish": "3 4/1 2/1 2/___7/***|/***|",
  "the finish is next to the start": "2 2/1 0/1 1/_7/_7",
  "the finish is just behind a wall": "3 3/2 1/2 2/__7/*||/*||",
  "a loop on the way": "4 5/1 0/3 4/7__77/*|7||/7*_*7/___7|",
  "an open room": "5 6/1 3/3 1/_____7/*****|/*****|/*****|/*****|",
};
