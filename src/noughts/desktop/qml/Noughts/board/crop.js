.pragma library

const FEWEST_CELLS = 5; // along each side of what is kept

// The smallest square part of a flat scene that holds all of its marks, as a scene.
function toMarks(scene) {
    const {layout, board} = scene;
    if (layout.kind !== "flat" || Math.min(layout.width, layout.height) <= FEWEST_CELLS)
        return scene;
    const marked = layout.names.map((_, cell) => cell).filter(cell => board.cells[cell] !== ".");
    if (!marked.length)
        return scene;
    const columns = extent(marked.map(cell => cell % layout.width));
    const rows = extent(marked.map(cell => Math.floor(cell / layout.width)));
    const side = Math.max(FEWEST_CELLS, columns.length, rows.length);
    if (side > Math.min(layout.width, layout.height))
        return scene;
    const left = start(columns, side, layout.width), top = start(rows, side, layout.height);
    const kept = Array.from({length: side * side}, (_, cell) => (top + Math.floor(cell / side)) * layout.width + left + cell % side);
    const renumbered = cells => cells.map(cell => kept.indexOf(cell)).filter(cell => cell >= 0);
    return Object.assign({}, scene, {
        layout: Object.assign({}, layout, {
            width: side,
            height: side,
            names: kept.map(cell => layout.names[cell]),
            columns: layout.columns.slice(left, left + side),
            rows: layout.rows.slice(top, top + side),
            star_points: renumbered(layout.star_points)
        }),
        board: Object.assign({}, board, {
            cells: kept.map(cell => board.cells[cell]).join(""),
            playable: renumbered(board.playable),
            last: renumbered([board.last])[0] ?? null,
            lines: board.lines.map(renumbered),
            lit: renumbered(board.lit),
            fading: renumbered(board.fading)
        })
    });
}

function extent(places) {
    const first = Math.min(...places);
    return {first, length: Math.max(...places) - first + 1};
}

// Where a run of `side` cells begins, if it is centred on an extent and stays on the board.
function start(extent, side, limit) {
    return Math.max(0, Math.min(limit - side, extent.first - Math.floor((side - extent.length) / 2)));
}
