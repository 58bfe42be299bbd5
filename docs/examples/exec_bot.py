"""A Scrabble bot for scrabble-server's exec: protocol. It needs Python 3.9 or later, and nothing else.

    curl -O http://localhost:3000/v1/lexicons/english/words.txt
    scrabble-server arena --a "exec:python3 exec_bot.py words.txt" --b easy --games 2

It reads a position on each line of its input, and prints a move. To make it stronger, change choose_move.
"""

import json
import re
import sys
import time
from bisect import bisect
from functools import lru_cache
from itertools import product


def choose_move(board, rack, plays):
    """Returns one of the plays, a list of tiles to exchange, or None to pass.

    board  {(row, col): tile} for every square, from (0, 0). An empty one has "", and a blank is in lower case.
    rack   Such as ["A", "[CH]", "?"], where "?" is a blank.
    plays  Legal plays, each a {(row, col): tile} of its new tiles. You can loop over them once.

    Standard output is for moves, so debug with print(..., file=sys.stderr).
    """
    return max(plays, key=len, default=None)  # It lays as many tiles as it can, whatever they score.


# ---- Finding plays. The other Python bot has the same code. ----

TILE = re.compile(r"\[.+?\]|.")  # A tile of several letters is in brackets: [CH].
ACROSS, DOWN = (0, 1), (1, 0)


class Words:
    """A word list. Ask `"CAT" in words.all`, or `words.after("CA")`."""

    def __init__(self, text):
        self.in_order = sorted(re.sub(r"\[(.)\]", r"\1", text).upper().split())
        self.all = set(self.in_order)

    @lru_cache(maxsize=200_000)
    def after(self, prefix):
        """The tiles that can follow this beginning of a word."""
        tiles, index = [], bisect(self.in_order, prefix)
        while index < len(self.in_order) and self.in_order[index].startswith(prefix):
            tiles.append(TILE.match(self.in_order[index], len(prefix))[0])
            index = bisect(self.in_order, prefix + tiles[-1] + "\uffff")  # Skips the other words that begin so.
        return tiles


def shift(square, step, times=1):
    return square[0] + step[0] * times, square[1] + step[1] * times


def word_squares(board, square, step):
    """This square, and the tiles that adjoin it in one direction."""
    squares = [square]
    while board.get(shift(squares[0], step, -1)):
        squares.insert(0, shift(squares[0], step, -1))
    while board.get(shift(squares[-1], step)):
        squares.append(shift(squares[-1], step))
    return squares


def find_plays(board, start, rack, words, seconds):
    """Yields legal plays until the time is up. It uses a blank only for a letter that the rack lacks."""
    deadline, steps = time.monotonic() + seconds, (ACROSS, DOWN)
    empty = {square for square in board if not board[square]}
    # Every play covers an anchor: an empty square beside a tile, or the start square of an empty board.
    anchors = {shift(s, step, way) for s in board if board[s] for step in steps for way in (-1, 1)} or {start}

    @lru_cache(maxsize=None)
    def fits(square, step, tile):
        crossing = word_squares(board, square, step[::-1])
        return len(crossing) == 1 or "".join(board[s] or tile for s in crossing).upper() in words.all

    def extend(word, square, step, left, play):
        if board.get(square):
            if board[square].upper() in words.after(word):
                yield from extend(word + board[square].upper(), shift(square, step), step, left, play)
            return
        if word in words.all and not anchors.isdisjoint(play):
            yield play
        for tile in words.after(word) if square in empty else []:
            used = tile if tile in left else "?"
            if used in left and fits(square, step, tile):
                rest, laid = list(left), tile.lower() if used == "?" else tile
                rest.remove(used)
                yield from extend(word + tile, shift(square, step), step, rest, {**play, square: laid})

    # Words that begin near their first anchor are the quickest to find, so they come first.
    for distance, anchor, step in product(range(len(rack)), sorted(anchors & empty), steps):
        before = {shift(anchor, step, -1 - n) for n in range(distance)}
        if before <= empty and anchors.isdisjoint(before):
            for play in extend("", word_squares(board, shift(anchor, step, -distance), step)[0], step, rack, {}):
                yield play
                if time.monotonic() > deadline:
                    return


# ---- The protocol ----


def read_position(position):
    """Gives the board, its start square and our rack, from a CGP line."""
    rows, racks, rest = position.split(" ", 2)
    rows = [TILE.findall(re.sub(r"\d+", lambda gap: " " * int(gap[0]), row)) for row in rows.split("/")]
    board = {(row, col): tile.strip() for row, tiles in enumerate(rows) for col, tile in enumerate(tiles)}
    stated = re.search(r'"start":{"row":(\d+),"col":(\d+)}', rest)
    start = (int(stated[1]), int(stated[2])) if stated else (len(rows) // 2, len(rows[0]) // 2)
    return board, start, TILE.findall(racks.split("/")[0])


def write_move(board, move):
    if not move:
        return {}
    if isinstance(move, list):
        return {"tiles": move}
    across, down = (word_squares({**board, **move}, min(move), step) for step in (ACROSS, DOWN))
    squares = across if len(across) > 1 and set(move) <= set(across) else down
    row, col = squares[0][0] + 1, chr(ord("A") + squares[0][1])
    at = f"{row}{col}" if squares is across else f"{col}{row}"
    return {"at": at, "word": "".join(move.get(square, ".") for square in squares)}


def main():
    for stream in sys.stdin, sys.stdout, sys.stderr:
        stream.reconfigure(encoding="utf-8")  # Windows has another default.
    if len(sys.argv) != 2:
        sys.exit("Name the game's word list: python3 exec_bot.py words.txt")
    try:
        with open(sys.argv[1], encoding="utf-8-sig") as file:
            text = file.read()
    except (OSError, UnicodeError) as error:
        sys.exit(f"Cannot read {sys.argv[1]} as UTF-8 text: {error}")
    if not re.match(r"\s*[\w\[]", text):
        sys.exit(f"{sys.argv[1]} is not a word list. It begins: {text[:200]!r}")
    words = Words(text)
    for line in sys.stdin:
        question = json.loads(line)
        board, start, rack = read_position(question["position"])
        plays = find_plays(board, start, rack, words, question["timeMs"] / 1000)
        print(json.dumps(write_move(board, choose_move(board, rack, plays))), flush=True)


if __name__ == "__main__":
    main()
