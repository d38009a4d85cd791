/** The maze that the stack solver opens when it is given none, in the `walls` format. */
export const BUILT_IN_MAZE = `6 10
5 0
0 9
_7___7___7
_|_|_|_7*7
|*|7||||_|
|7|*|*|_||
_*|7|__|7|
|*_|*|__*|
`;
