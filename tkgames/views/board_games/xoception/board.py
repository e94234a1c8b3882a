"""The nine boards: where to play, where that sends the opponent, and what the last move did."""

from collections.abc import Callable

from tkgames.controllers.board_games.xoception.game import XOceptionGame
from tkgames.model.board_games.xoception.position import LINE_IN, MEMBERS, Position, replay
from tkgames.views.board_games.xoception import art
from tkgames.views.kit.box import Box
from tkgames.views.kit.clock import ease_out
from tkgames.views.kit.keys import Key
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import mix

MARKING, CHANGING = 0.15, 0.7  # seconds for a plain move, and for one that wins or wipes
_STEPS = {"Left": (0, -1), "Right": (0, 1), "Up": (-1, 0), "Down": (1, 0)}


def move_at(row: int, column: int) -> int:
    return 9 * (row // 3 * 3 + column // 3) + row % 3 * 3 + column % 3


class BoardStage(Stage):
    def __init__(self, parent: Stage, game: XOceptionGame, on_input: Callable[[], None]) -> None:
        super().__init__(parent, parent.kit)
        self.game = game
        self._on_input = on_input
        self._pointed: int | None = None  # by the mouse or the keys
        self._by_keys = False
        self._before = Position()  # the position before the last move
        self._share = 1.0
        self._changing = False

    @property
    def wiped(self) -> bool:
        """Whether the last move wiped its board."""
        moves = self.game.board.moves
        return bool(moves) and self.game.position.mark_at(moves[-1]) is None

    def cell(self, move: int) -> Box:
        return art.cells_of(art.small_boards(self.area)[move // 9])[move % 9]

    def show_last_move(self) -> None:
        board = self.game.board
        self._before = replay(board.moves[:-1], wipe=board.wipe)
        self._changing = self.wiped or board.position.closed != self._before.closed
        self.kit.clock.cancel(self)
        self._share = 0
        self.animate(CHANGING if self._changing else MARKING, self._advance)

    def stand_still(self) -> None:
        self.kit.clock.cancel(self)
        self._share = 1

    def draw(self) -> None:
        self.configure(takefocus=not self.inert)
        position, boxes = self.game.position, art.small_boards(self.area)
        if self._by_keys and self.game.my_turn and self._pointed is None:
            moves = position.legal_moves()
            self._pointed = next((move for move in moves if move % 9 == 4), moves[0])
        legal = self._pointed is not None and not position.objection(self._pointed)
        preview = self._pointed if legal and self.game.my_turn else None
        for board, box in enumerate(boxes):
            self._draw_board(board, box, preview)
        if preview is not None:
            for board in MEMBERS[position.play(preview).open]:
                self._draw_destination(boxes[board])
        if self._by_keys and self._pointed is not None and self.game.my_turn:
            edges = self.edges(self.cell(self._pointed).inset(2))
            self.create_rectangle(edges, outline=self.theme.ink, width=self.pixels(3))

    def on_key(self, key: Key) -> bool:
        if key.name not in (*_STEPS, "space", "Return"):
            return False
        if self._by_keys and self._pointed is not None:
            if key.name in _STEPS:
                (board, cell), (down, across) = divmod(self._pointed, 9), _STEPS[key.name]
                row, column = board // 3 * 3 + cell // 3, board % 3 * 3 + cell % 3
                self._pointed = move_at((row + down) % 9, (column + across) % 9)
            else:
                self._play(self._pointed)
        else:
            self._pointed = self.game.advice  # not wherever the mouse was left
        self._by_keys = True
        self.redraw()
        return True

    def on_pointer(self, action: str, x: float, y: float) -> None:
        under = (move for move in range(81) if self._cells[move].holds(x, y))
        pointed = None if action == "leave" else next(under, None)
        if pointed != self._pointed or self._by_keys:
            self._pointed, self._by_keys = pointed, False
            self.redraw()
        if action == "press" and pointed is not None:
            self.take_focus()
            self._play(pointed)

    def move_to(self, box: Box) -> None:
        super().move_to(box)
        self._cells = [
            cell for board in art.small_boards(self.area) for cell in art.cells_of(board)
        ]

    def point_at(self, move: int | None) -> None:
        """Put the keyboard's cursor on a cell, or with None on an open board."""
        if self._by_keys:
            self._pointed = move

    def _play(self, move: int) -> None:
        self.game.move(move)
        self._on_input()

    def _advance(self, share: float) -> None:
        self._share = share
        self.redraw()

    def _draw_board(self, board: int, box: Box, preview: int | None) -> None:
        theme, position, moves = self.theme, self.game.position, self.game.board.moves
        owner = position.owner_of(board)
        moving = self._share < 1 and board == moves[-1] // 9
        # A won or wiped board first shows the move that did it, and then changes.
        change = ease_out(max(0, self._share - 0.4) / 0.6) if moving and self._changing else 1
        if owner is not None and change > 0:
            self._draw_won(board, box, owner, change)
            return
        if position.open >> board & 1:
            fill = mix(theme.card, theme.highlight, 0.16)
            self.panel(box, fill, theme.highlight, radius=14, border=5)
            art.draw_grid(self, box, mix(fill, theme.ink, 0.3))
        else:
            fill = theme.line if position.closed >> board & 1 else mix(theme.page, theme.line, 0.35)
            self.panel(box, fill, theme.line, radius=14)
            art.draw_grid(self, box, mix(fill, theme.ink, 0.15))
        for move in range(9 * board, 9 * board + 9):
            self._draw_cell(move, preview, change if moving and self.wiped else None)

    def _draw_won(self, board: int, box: Box, owner: int, grown: float) -> None:
        theme, colour = self.theme, art.colour_of(self, owner)
        fill, edge = mix(theme.card, colour, 0.14), mix(theme.card, colour, 0.4)
        if LINE_IN[self.game.position.won[owner]] >> board & 1 and self._share > 0.7:
            self.panel(box, mix(theme.card, theme.highlight, 0.4), colour, radius=14, border=8)
        else:
            self.panel(box, fill, edge, radius=14, border=2)
        art.draw_mark(self, box, owner, size=0.4 + 0.6 * grown)
        if (last := self.game.board.moves[-1]) // 9 == board and not self.game.position.over:
            cell = self._cells[last].inset(8)
            self.panel(cell, theme.card, theme.ink, radius=8, border=2)
            art.draw_mark(self, cell, owner)

    def _draw_cell(self, move: int, preview: int | None, wiping: float | None) -> None:
        theme, game, cell = self.theme, self.game, self._cells[move]
        side, size = game.position.mark_at(move), 1.0
        last = move in game.board.moves[-1:]
        if wiping is not None:
            side, size = self._before.turn if last else self._before.mark_at(move), 1 - wiping
        elif last and not self._changing:
            size = ease_out(self._share)
        if move == game.advice:
            self.panel(cell.inset(3), theme.good_tint, theme.good, radius=8, border=3)
        elif last:
            self.panel(cell.inset(3), theme.card, theme.ink, radius=8, border=2)
        if side is not None:
            art.draw_mark(self, cell.inset(3), side, size=size)
        elif move == game.advice:
            self.glyph(cell.inset(14), "check", theme.good)
        elif move == preview:
            art.draw_mark(self, cell.inset(3), game.turn(), strength=0.45)

    def _draw_destination(self, box: Box) -> None:
        """Put brackets, in the opponent's colour, on a board that they would be sent to."""
        left, top, right, bottom = self.edges(box.inset(3))
        arm, colour = self.pixels(box.w / 5), art.colour_of(self, 1 - self.game.turn())
        for x, across in ((left, arm), (right, -arm)):
            for y, down in ((top, arm), (bottom, -arm)):
                corner = [x + across, y, x, y, x, y + down]
                self.create_line(corner, fill=colour, width=self.pixels(6), capstyle="round")
