.pragma library

// Where a layout's panels and cells go in a given space. Lengths are in cells until multiplied
// by `unit`, the side of a cell in pixels.

const LEAST_STACKED_ROW = 23; // pixels; in less, layers lie flat so that they stay easy to hit

function fit(layout, width, height, bare) {
    const labelled = !bare && layout.columns.length > 0;
    if (layout.kind === "boards")
        return place(layout, width, height, {across: layout.across, pad: 0.14, gapX: 0.16, gapY: 0.16});
    if (layout.kind === "flat") {
        const rough = Math.min(width / layout.width, height / layout.height);
        const edge = labelled ? Math.min(Math.max(rough * 0.7, 13), 26) / rough : 0;
        return place(layout, width, height, {across: 1, pad: 0.14, left: edge, bottom: edge});
    }
    const side = bare ? 0 : 1.3;
    const stack = place(layout, width, height, {across: 1, pad: 0.08, gapY: 0.22, squash: 0.5, shear: 0.36, left: side, right: side / 2, bottom: side / 3});
    if (bare || stack.unit * stack.squash >= LEAST_STACKED_ROW)
        return stack;
    return place(layout, width, height, {across: 2, pad: 0.08, gapX: 0.8, gapY: 0.75, left: 0.6, top: 0.65, bottom: 0.6});
}

function place(layout, width, height, plan) {
    const g = Object.assign({gapX: 0, gapY: 0, squash: 1, shear: 0, left: 0, right: 0, top: 0, bottom: 0}, plan);
    g.columns = layout.width;
    g.rows = layout.height;
    g.down = layout.panels.length / g.across;
    g.slant = g.shear * (g.rows + 2 * g.pad);
    g.stepX = g.columns + 2 * g.pad + g.slant + g.gapX;
    g.stepY = (g.rows + 2 * g.pad) * g.squash + g.gapY;
    const wide = g.left + g.across * g.stepX - g.gapX + g.right;
    const high = g.top + g.down * g.stepY - g.gapY + g.bottom;
    const unit = Math.max(1, Math.min(width / wide, height / high)) || 1;
    g.unit = unit > 20 ? Math.floor(unit) : unit;
    g.x = (width - wide * g.unit) / 2 + g.left * g.unit;
    g.y = (height - high * g.unit) / 2 + g.top * g.unit;
    return g;
}

// A point of a panel, given in cells from the top left corner of its grid.
function point(g, panel, column, row) {
    const x = (panel % g.across) * g.stepX + g.slant + g.pad + column - g.shear * (g.pad + row);
    const y = Math.floor(panel / g.across) * g.stepY + (g.pad + row) * g.squash;
    return Qt.point(g.x + x * g.unit, g.y + y * g.unit);
}

function centre(g, cell) {
    const inside = cell % (g.columns * g.rows);
    return point(g, Math.floor(cell / (g.columns * g.rows)), inside % g.columns + 0.5, Math.floor(inside / g.columns) + 0.5);
}

// Undoes a panel's tilt for an item that fills one of its cells, and keeps the item's centre.
function upright(g) {
    const lean = g.shear / g.squash, half = g.unit / 2;
    return Qt.matrix4x4(1, lean, 0, -lean * half, 0, 1 / g.squash, 0, half - half / g.squash, 0, 0, 1, 0, 0, 0, 0, 1);
}

// The cell that an arrow key leads to, across the edges of panels.
function neighbour(g, cell, right, down) {
    const size = g.columns * g.rows, panel = Math.floor(cell / size), inside = cell % size;
    const within = (value, count) => Math.max(0, Math.min(count - 1, value));
    const x = within((panel % g.across) * g.columns + inside % g.columns + right, g.across * g.columns);
    const y = within(Math.floor(panel / g.across) * g.rows + Math.floor(inside / g.columns) + down, g.down * g.rows);
    return (Math.floor(y / g.rows) * g.across + Math.floor(x / g.columns)) * size + (y % g.rows) * g.columns + x % g.columns;
}
