/** An outside player has lost its game by a fault. The message is a sentence about "it", safe to print. */
export class Forfeit extends Error {}
