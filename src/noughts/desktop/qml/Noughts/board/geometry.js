.pragma library

// Where a layout's panels and cells go in a given space. Lengths are in cells until multiplied
// by `unit`, the side of a cell in pixels.

const CUBE_WIDTH = 1.8;
const WIDEST_CUBE = 3.4;
const CUBE_GAP = 0.2;
const LEAST_SHARE_BESIDE_CUBE = 0.82; // of the size that cells would have without the cube

// Layers stand two by two, in a row or in a column, whichever gives the largest cells.
// A small cube goes beside them if that costs little.
function arrangeLayers(layout, room) {
    const unitOf = (across, cube) => place(layout, room.width, room.height, layersPlan({across, cube})).unit;
    const across = [2, layout.panels.length, 1].reduce((best, each) => unitOf(each, false) > unitOf(best, false) ? each : best);
    return {across, cube: unitOf(across, true) >= LEAST_SHARE_BESIDE_CUBE * unitOf(across, false)};
}

function layersPlan({across, cube}) {
    return {across, pad: 0.08, gapX: 0.5, gapY: 0.62, left: 0.42, top: 0.52, bottom: 0.42, right: cube ? CUBE_GAP + CUBE_WIDTH : 0};
}

// Only layers have an `arrangement`.
function fit(layout, width, height, bare, arrangement) {
    if (layout.kind === "boards")
        return place(layout, width, height, {across: layout.across, pad: 0.14, gapX: 0.16, gapY: 0.16});
    if (layout.kind === "flat") {
        const rough = Math.min(width / layout.width, height / layout.height);
        const edge = !bare && layout.columns.length > 0 ? Math.min(Math.max(rough * 0.7, 13), 36) / rough : 0;
        return place(layout, width, height, {across: 1, pad: 0.14, left: edge, bottom: edge});
    }
    const plan = layersPlan(arrangement), tight = place(layout, width, height, plan);
    if (!arrangement.cube)
        return tight;
    plan.right = Math.min(CUBE_GAP + WIDEST_CUBE, plan.right + (width - tight.width) / tight.unit - 0.01);
    const g = place(layout, width, height, plan), cubeWidth = (g.right - CUBE_GAP) * g.unit;
    const cubeHeight = Math.min(g.height, cubeWidth * 3);
    g.cube = Qt.rect((width + g.width) / 2 - cubeWidth, (height - cubeHeight) / 2, cubeWidth, cubeHeight);
    return g;
}

function place(layout, width, height, plan) {
    const g = Object.assign({gapX: 0, gapY: 0, left: 0, right: 0, top: 0, bottom: 0, cube: null}, plan);
    g.columns = layout.width;
    g.rows = layout.height;
    g.down = layout.panels.length / g.across;
    g.stepX = g.columns + 2 * g.pad + g.gapX;
    g.stepY = g.rows + 2 * g.pad + g.gapY;
    const wide = g.left + g.across * g.stepX - g.gapX + g.right;
    const high = g.top + g.down * g.stepY - g.gapY + g.bottom;
    const unit = Math.max(1, Math.min(width / wide, height / high)) || 1;
    g.unit = unit > 20 ? Math.floor(unit) : unit;
    g.width = wide * g.unit;
    g.height = high * g.unit;
    g.x = (width - g.width) / 2 + g.left * g.unit;
    g.y = (height - g.height) / 2 + g.top * g.unit;
    return g;
}

// A point of a panel, given in cells from the top left corner of its grid.
function point(g, panel, column, row) {
    const x = (panel % g.across) * g.stepX + g.pad + column;
    const y = Math.floor(panel / g.across) * g.stepY + g.pad + row;
    return Qt.point(g.x + x * g.unit, g.y + y * g.unit);
}

function panelOf(g, cell) {
    return Math.floor(cell / (g.columns * g.rows));
}

function centre(g, cell) {
    const inside = cell % (g.columns * g.rows);
    return point(g, panelOf(g, cell), inside % g.columns + 0.5, Math.floor(inside / g.columns) + 0.5);
}

// The cell that an arrow key leads to, across the edges of panels.
function neighbour(g, cell, right, down) {
    const size = g.columns * g.rows, panel = panelOf(g, cell), inside = cell % size;
    const within = (value, count) => Math.max(0, Math.min(count - 1, value));
    const x = within((panel % g.across) * g.columns + inside % g.columns + right, g.across * g.columns);
    const y = within(Math.floor(panel / g.across) * g.rows + Math.floor(inside / g.columns) + down, g.down * g.rows);
    return (Math.floor(y / g.rows) * g.across + Math.floor(x / g.columns)) * size + (y % g.rows) * g.columns + x % g.columns;
}
