"""A Scrabble bot that plays on a scrabble-server over HTTP. It needs Python 3.9 or later, and nothing else.

    python3 table_bot.py LINK --name "Ada's bot"

LINK is the link of a table or a tournament. To make the bot stronger, change choose_move.
"""

import argparse
import json
import re
import sys
import time
from bisect import bisect
from contextlib import suppress
from functools import lru_cache
from http.client import HTTPException
from itertools import product
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen
from uuid import uuid4


def choose_move(game, board, rack, plays):
    """Returns one of the plays, a list of tiles to exchange, or None to pass.

    game   The game as the API gives it, with "seats", "bagCount", "unseen" and more. See /docs on the server.
    board  {(row, col): tile} for every square, from (0, 0). An empty one has "", and a blank is in lower case.
    rack   Such as ["A", "[CH]", "?"], where "?" is a blank.
    plays  Legal plays, each a {(row, col): tile} of its new tiles. You can loop over them once.
    """
    best = max(plays, key=lambda play: score(game, board, play), default=None)
    may_exchange = game["bagCount"] >= max(len(rack), game["rules"]["exchangeMinBag"])
    return best or (rack if may_exchange else None)


def score(game, board, play):
    after = {**board, **play}
    total = game["rules"]["bingoBonus"] if len(play) == game["rackSize"] else 0
    for squares in {tuple(word_squares(after, square, step)) for square in play for step in (ACROSS, DOWN)}:
        points, factor = 0, 1
        for row, col in squares:
            premium = game["layout"][row][col] if (row, col) in play else ""  # Such as "2L" or "3W".
            value = game["tileValues"].get(after[row, col].strip("[]"), 0)
            points += value * (int(premium[:-1]) if premium.endswith("L") else 1)
            factor *= int(premium[:-1]) if premium.endswith("W") else 1
        total += points * factor if len(squares) > 1 else 0
    return total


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


# ---- Talking to the server ----


class Refused(Exception):
    """The server said no, and nothing has changed."""

    def __init__(self, error):
        is_ours = error.headers.get_content_type() == "application/problem+json"
        problem = json.load(error) if is_ours else {"code": "", "detail": f"{error.url} gave {error}."}
        super().__init__(problem["detail"])
        self.status, self.code = error.code, problem["code"]


class Server:
    def __init__(self, url):
        self.url, self.headers = url, {"Content-Type": "application/json"}

    def call(self, path, body=None, read=json.load):
        """A GET, or with a body a POST. It tries until it has an answer, and the key keeps a move from doubling."""
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self.url}/v1{path}", data, {**self.headers, "Idempotency-Key": str(uuid4())})
        told = None
        while True:
            try:
                return read(urlopen(request, timeout=60))
            except HTTPError as error:
                trouble, wait = Refused(error), error.headers.get("Retry-After", "")
                if error.code < 500 and error.code != 429 and trouble.code != "request-in-progress":
                    raise trouble from None
            except (OSError, HTTPException) as error:
                trouble, wait = f"Cannot reach {self.url}: {getattr(error, 'reason', error)}.", ""
            except json.JSONDecodeError:
                sys.exit(f"{self.url} does not answer as a scrabble-server.")
            if told != str(trouble):
                print(told := str(trouble), "Trying again...", file=sys.stderr)
            time.sleep(int(wait) if wait.isdigit() else 1)

    def follow(self, path, field):
        """Yields a game or a tournament as it stands, and again at each change."""
        while True:
            with self.call(f"{path}/events", read=lambda stream: stream) as stream, suppress(OSError, HTTPException):
                for line in stream:
                    event = json.loads(line[5:]) if line.startswith(b"data:") and line.endswith(b"\n") else {}
                    if field in event:
                        yield event[field]
            time.sleep(0.5)  # The stream has broken. A new one begins with how things stand, so nothing is missed.

    def sign_in(self, name):
        """Keeps its token in a file, so that the same command carries on as the same player."""
        file = Path(re.sub(r"\W+", "-", f"{name} {self.url.split('//')[1]}") + ".token")
        if not file.exists() or not file.read_text():
            token = self.call("/players", {"name": name})["token"]
            file.touch(0o600)
            file.write_text(token)
        self.headers["Authorization"] = f"Bearer {file.read_text().strip()}"
        return file

    @lru_cache(maxsize=1)
    def words(self, lexicon, revision):
        path = f"/lexicons/{lexicon}/words.txt?revision={revision}"
        return Words(self.call(path, read=lambda answer: answer.read().decode()))


# ---- Playing ----


def bracketed(tile):
    return f"[{tile}]" if tile and len(tile) > 1 else tile or ""


def decide(game, me, words):
    """Gives the action that the game needs of us and its body, or None."""
    if game["status"] == "waiting":
        return None if me["ready"] else ("ready", {})
    if game["paused"]:
        return None
    if game["challengeable"] and game["seats"][game["lastPlay"]["seat"]] is not me and not me["out"]:
        if any(each["word"].upper() not in words.all for each in game["lastPlay"]["words"]):
            return "challenge", {}
    if game["seats"][game["toMove"]] is not me:
        return None
    if game["outPlayWaits"]:
        return "pass", {}  # This accepts the opponent's last play.
    board = {(row, col): bracketed(tile) for row, tiles in enumerate(game["board"]) for col, tile in enumerate(tiles)}
    rack = [bracketed(tile) for tile in me["rack"]]
    seconds = min(1, me.get("clockMs", 20_000) / 20_000, (game.get("turnLeftMs") or 4000) / 4000)
    plays = find_plays(board, (game["start"]["row"], game["start"]["col"]), rack, words, seconds)
    move = choose_move(game, board, rack, plays)
    if not move:
        return "pass", {}
    if isinstance(move, list):
        return "exchange", {"tiles": move}
    return "play", {"tiles": [{"row": r, "col": c, "letter": t, "blank": t.islower()} for (r, c), t in move.items()]}


def act(server, game, action, body):
    try:
        update = server.call(f"/games/{game['id']}/{action}", {**body, "expectedVersion": game["version"]})
        for turn in update["turns"]:
            print(f"{game['seats'][turn['seat']]['name']}: {turn['type']} {turn['score']:+}", turn.get("word", ""))
    except Refused as refusal:
        if action in ("play", "exchange") and refusal.status in (400, 422):
            print(f"The server refused {action} {body}, so the bot passes. {refusal}", file=sys.stderr)
            act(server, game, "pass", {})
        elif refusal.code not in ("stale-version", "paused", "game-started", "game-finished"):
            raise  # Those four mean that the game has changed, and the stream is about to say how.


def require_classic(game):
    if game["variant"] != "classic":
        sys.exit("This bot plays only classic games.")


def play_game(server, game_id):
    for game in server.follow(f"/games/{game_id}", "game"):
        require_classic(game)
        if game["status"] == "finished":
            scores = ", ".join(f"{seat['name']} {seat['score']}" for seat in game["seats"])
            winners = " and ".join(game["seats"][seat]["name"] for seat in game["result"]["winners"])
            return print(f"Game over ({game['result']['reason']}): {scores}. Won by {winners or 'nobody'}.")
        me = next((seat for seat in game["seats"] if seat["mine"]), None)
        if not me:
            sys.exit("The bot's seat has been taken away.")
        words = server.words(game["lexicon"], game["lexiconRevision"])  # This is slow once, before any clock runs.
        if game["paused"]:
            print("The game is paused.")
        if decision := decide(game, me, words):
            act(server, game, *decision)


def next_game(server, path):
    """Waits until we are paired, and gives the game's id. Gives None when there will be no more."""
    for tournament in server.follow(path, "tournament"):
        me = next((each for each in tournament["entrants"] if each["id"] == tournament["myEntrantId"]), None)
        if not me:
            return print("The bot has been withdrawn, or another player has taken over its entry.")
        for pairing in (pairing for each in tournament["rounds"] for pairing in each["pairings"]):
            if me["id"] in pairing["entrants"] and pairing["status"] != "finished":
                return pairing["game"]
        if me["withdrawn"] or tournament["status"] == "finished":
            return print("The bot has been withdrawn." if me["withdrawn"] else "The tournament is over.")


def play_tournament(server, path):
    while game_id := next_game(server, path):
        try:
            play_game(server, game_id)
        except Refused as refusal:
            if refusal.code != "not-found":
                raise
            print("The table has gone. Waiting for a new pairing.")


def find(server, id):
    for path in f"/games/{id}", f"/tournaments/{id}":
        try:
            return path, server.call(path)
        except Refused as refusal:
            if refusal.code != "not-found":
                raise
    sys.exit(f"{server.url} has no table or tournament {id}.")


def enter_and_play(server, id, args):
    path, found = find(server, id)
    entry = {"name": args.name, "bot": True, **({"joinCode": args.join_code} if args.join_code else {})}
    if path.startswith("/games"):
        require_classic(found)
        server.call(f"{path}/join", entry)
        print(f"Seated as {args.name}.")
        return play_game(server, id)
    if found["overTheBoard"]:
        sys.exit("That tournament is played on real boards, so a bot cannot enter.")
    if not found["myEntrantId"]:
        server.call(f"{path}/entrants", {"code": args.code, "bot": True} if args.code else entry)
    print(f"Entered in {found['name']}.")
    play_tournament(server, path)


def main():
    for stream in sys.stdout, sys.stderr:
        stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)  # Windows has another default.
    parser = argparse.ArgumentParser(description="Plays Scrabble at a table, or in a tournament.")
    parser.add_argument("link", help="the link of a table or a tournament, or its id")
    parser.add_argument("--name", default="Python bot")
    parser.add_argument("--join-code")
    parser.add_argument("--code", help="from a tournament's director, to take over an entry")
    parser.add_argument("--url", default="http://localhost:3000", help="the server, if you give only an id")
    args = parser.parse_args()
    link = re.match(r"(?:(.+)#/(?:games|tournaments)/)?([\w-]+)(?:$|[/?])", args.link.strip(), re.ASCII)
    if not link:
        parser.error("give a link such as http://localhost:3000/#/games/ID, or an id")
    url = (link[1] or args.url).rstrip("/")
    server = Server(url if re.match("https?://", url) else f"http://{url}")
    try:
        file = server.sign_in(args.name)
        enter_and_play(server, link[2], args)
    except Refused as refusal:
        sys.exit(f"{refusal} To be a new player, delete {file}." if refusal.code == "unauthorized" else str(refusal))
    except OSError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the same command to carry on.")


if __name__ == "__main__":
    main()
