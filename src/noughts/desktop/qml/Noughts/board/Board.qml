pragma ComponentBehavior: Bound
import QtQuick
import Noughts
import "geometry.js" as Geometry

// Draws a scene (see protocol/board.py) and reports the cell chosen. It knows no rules.
FocusScope {
    id: whole

    required property var scene
    property bool live: false // whether a move is wanted
    property bool bare: false // a picture: no coordinates, hints or focus
    property var advice: null // a HintView, of which any key may be missing
    property var labels: ({}) // by a cell's name, a MoveLabel
    property bool subdued: false // whether the marks that ended the game go without their glow
    property var bouncing: [] // cells whose marks swell twice, in turn, as `bounce` goes from 0 to 1
    property real bounce: 0
    signal chosen(string name)
    signal chosenTooSoon // while no move is wanted

    readonly property var layout: scene.layout
    readonly property var position: scene.board
    readonly property string cells: position.cells
    readonly property bool layered: layout.kind === "layers"
    readonly property var geometry: Geometry.fit(layout, width, height, bare, layout.kind === "layers" ? Geometry.arrangeLayers(layout, Theme.boardRoom) : null)
    readonly property real unit: geometry.unit
    readonly property bool roomy: unit >= 40 // whether a number fits beside a mark
    readonly property int size: layout.names.length
    readonly property int panelSize: layout.width * layout.height
    readonly property bool stones: Theme.usesStones(layout)
    readonly property bool numbered: App.moveNumbers === "shown" && !bare && !hint.sequence.length && !Object.keys(lineNumbers).length
    readonly property var playable: new Set(position.playable)
    readonly property var lit: new Set(position.lit)

    // Every view brings new objects. As text they change only with their contents, so nothing is
    // made, or animated, a second time.
    readonly property string hintAsText: JSON.stringify({cells: advice?.cells ?? [], lines: advice?.lines ?? [], named_cells: advice?.named_cells ?? [], panels: advice?.panels ?? [], sequence: advice?.sequence ?? []})
    readonly property string labelledAsText: JSON.stringify(Object.keys(labels).filter(name => labels[name].heat !== 0).sort())
    readonly property var hint: JSON.parse(hintAsText)
    readonly property var advised: new Set(hint.cells)
    readonly property var pickedOut: new Set(hint.cells.concat(hint.named_cells))
    readonly property var cellsOnLines: new Set([].concat(...hint.lines))
    readonly property var steps: numbersByCell(hint.sequence)
    readonly property var lineNumbers: scene.line_numbers ?? ({})
    readonly property bool coached: !bare && (advice !== null || Object.keys(labels).length > 0)
    // Cells' numbers are faint until the keyboard or the coach has a use for them.
    readonly property bool namesInUse: keyed || Boolean(advice?.text) || Object.keys(labels).length > 0

    property int cursor: 0
    property int hovered: -1
    property bool keyed: false // whether the keyboard, and not the pointer, was used last
    readonly property int aim: keyed && activeFocus ? cursor : hovered
    readonly property int preview: live && playable.has(aim) ? aim : -1
    readonly property var targets: position.sends[layout.names[preview]] ?? []
    property int tried: -1 // the cell that was last chosen in this position
    readonly property var foulLines: (position.forbidden[layout.names[aim]] ?? position.forbidden[layout.names[tried]])?.lines ?? []

    function numbersByCell(moves: var): var {
        const numbers = new Map();
        moves.forEach((cell, index) => numbers.set(cell, [...numbers.get(cell) ?? [], index + 1]));
        return numbers;
    }

    function swellOf(cell: int): real {
        const place = bouncing.indexOf(cell);
        if (place < 0)
            return 1;
        const time = Math.max(0, Math.min(1, (bounce - 0.3 * place / bouncing.length) / 0.7));
        return 1 + 0.32 * (1 - time / 2) * Math.abs(Math.sin(2 * Math.PI * time));
    }

    function choose(cell: int): void {
        cursor = tried = cell;
        if (live)
            chosen(layout.names[cell]);
        else
            chosenTooSoon();
    }

    // Start in the middle, and follow the play into whichever panel is open.
    function placeCursor(): void {
        const open = position.panels.indexOf("open");
        if (open >= 0 && position.panels[Math.floor(cursor / panelSize)] !== "open")
            cursor = open * panelSize + Math.floor(layout.height / 2) * layout.width + Math.floor(layout.width / 2);
    }

    function restart(): void {
        cursor = -1;
        hovered = -1;
        placeCursor();
        cursor = Math.max(0, cursor);
    }

    activeFocusOnTab: !bare
    Accessible.role: bare ? Accessible.Graphic : Accessible.Table
    Accessible.name: bare ? "Picture of a board" : "Board"
    Component.onCompleted: restart()
    onSizeChanged: if (!bare) Qt.callLater(restart)
    onCellsChanged: tried = -1
    onPositionChanged: if (!bare) Qt.callLater(placeCursor)
    Keys.onReleased: event => keyed = keyed || event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab
    Keys.onPressed: event => {
        const arrow = {[Qt.Key_Left]: [-1, 0], [Qt.Key_Right]: [1, 0], [Qt.Key_Up]: [0, -1], [Qt.Key_Down]: [0, 1]}[event.key];
        const named = size <= 9 ? layout.names.indexOf(event.text) : -1;
        if (event.modifiers & (Qt.AltModifier | Qt.ControlModifier))
            return;
        if (arrow)
            cursor = Geometry.neighbour(geometry, cursor, ...arrow);
        else if ([Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key))
            choose(cursor);
        else if (named >= 0)
            choose(named);
        else
            return;
        keyed = event.accepted = true;
    }

    Repeater {
        model: whole.layout.panels.length

        Panel {
            board: whole
        }
    }
    Repeater {
        model: whole.bare ? 0 : whole.layout.panels.length

        Coordinates {
            board: whole
        }
    }
    Repeater {
        model: whole.foulLines

        BoardLine {
            required property var modelData

            objectName: "foulLine"
            board: whole
            cells: modelData
            thickness: whole.unit * 0.07
            color: Qt.alpha(whole.stones ? Theme.stoneFlag : Theme.ink, 0.6)
        }
    }
    Repeater {
        model: whole.numbered && whole.stones ? 0 : whole.position.lines.length

        BoardLine {
            required property int index

            board: whole
            cells: whole.position.lines[index] ?? []
            thickness: whole.unit * (whole.layout.kind === "boards" ? 0.2 : 0.065)
            color: whole.stones ? Theme.stoneFlag : Qt.alpha(Theme.ink, 0.85)
        }
    }
    Loader {
        active: whole.geometry.cube !== null

        sourceComponent: Cube {
            readonly property rect place: whole.geometry.cube ?? Qt.rect(0, 0, 0, 0)

            x: place.x
            y: place.y
            width: place.width
            height: place.height
            scene: whole.scene
            hintLines: whole.hint.lines
            aim: whole.aim
            numbered: true
        }
    }
    HintLayer {
        board: whole
    }
    Repeater {
        model: JSON.parse(whole.labelledAsText)

        CellLabel {
            required property string modelData

            board: whole
            cell: whole.layout.names.indexOf(modelData)
        }
    }
    Repeater {
        model: whole.layered || (whole.layout.kind === "boards" && whole.coached) ? whole.layout.panels.length : 0

        PanelTag {
            board: whole
        }
    }
}
