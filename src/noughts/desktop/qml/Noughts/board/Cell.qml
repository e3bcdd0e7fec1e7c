pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// One cell of a board.
// A large board has 676 of these, so what a cell shows is made only when it is needed.
Item {
    id: square

    required property Board board
    required property int cell
    readonly property string name: board.layout.names[cell] ?? ""
    readonly property var owner: board.scene.sides[board.position.cells[cell]] ?? null
    readonly property bool last: board.position.last === cell
    readonly property bool fading: owner !== null && board.position.fading.includes(cell)
    readonly property string number: board.numbered ? board.scene.move_numbers[name] ?? "" : ""
    readonly property bool lit: board.lit.has(cell) || advised
    readonly property bool advised: board.advised.has(cell)
    readonly property bool named: board.pickedOut.has(cell)
    readonly property bool onLayeredLine: board.layout.kind === "layers" && board.cellsOnLines.has(cell)
    readonly property var steps: board.steps.get(cell) ?? null
    readonly property string lineNumber: board.lineNumbers[name] ?? ""
    readonly property bool playable: board.playable.has(cell)
    readonly property var foul: board.position.forbidden[name] ?? null
    readonly property var label: board.labels[name] ?? null
    readonly property bool previewed: board.preview === cell
    // Above and below the cell that is aimed at, to help the eye through the layers.
    readonly property bool inPillar: board.layout.kind === "layers" && board.aim >= 0 && (board.aim - cell) % board.panelSize === 0
    readonly property bool ringed: activeFocus && board.keyed

    width: board.unit
    height: board.unit
    focus: !board.bare && board.cursor === cell
    Accessible.ignored: board.bare
    Accessible.role: Accessible.Button
    Accessible.focusable: true
    Accessible.name: [name, owner ? Theme.sideName(owner, board.stones) : playable ? "free" : foul ? `forbidden: ${foul.name}` : "closed", number && `move ${number}`, lineNumber && `move ${lineNumber} of the side line`, fading && "fading", last && "last move", advised ? "advised" : named && "named by the coach", steps && `move ${steps.join(" and ")} to come`, label?.rank && `choice ${label.rank}`, label?.words].filter(Boolean).join(", ")
    Accessible.onPressAction: board.choose(cell)

    Loader {
        anchors.fill: parent
        anchors.margins: Math.max(1, Math.round(square.width * 0.06))
        active: !square.board.stones && (square.last || square.lit || square.ringed || square.inPillar || square.onLayeredLine)

        sourceComponent: Rectangle {
            radius: square.width * 0.14
            color: square.lit ? Theme.glow : square.onLayeredLine ? Qt.alpha(Theme.gold, 0.2) : square.last && square.owner ? Qt.alpha(Theme.seat(square.owner.colour), 0.15) : square.inPillar ? Theme.well : "transparent"
            border.color: square.ringed ? Theme.ink : square.last && square.owner ? Qt.alpha(Theme.seat(square.owner.colour), 0.5) : Theme.gold
            border.width: square.ringed ? Math.max(2, square.width * 0.02) : square.board.bare ? 0 : square.last || (square.lit && !square.owner) ? 1.5 : square.onLayeredLine ? 1 : 0
        }
    }
    // On a goban, a hint is a ring, and the cursor is a square.
    Loader {
        anchors.fill: parent
        anchors.margins: square.steps ? -square.width * 0.04 : square.width * 0.02
        active: square.board.stones && !square.owner && square.lit

        sourceComponent: Rectangle {
            radius: width / 2
            color: square.steps ? "transparent" : Qt.alpha(Theme.stoneFlag, 0.25)
            border.color: Theme.stoneFlag
            border.width: Math.max(2, square.width * 0.06)
        }
    }
    Loader {
        anchors.fill: parent
        active: square.board.stones && square.ringed

        sourceComponent: Rectangle {
            radius: width * 0.14
            color: "transparent"
            border.color: Theme.ink
            border.width: 2
        }
    }
    Loader {
        anchors.fill: parent
        active: square.owner !== null

        sourceComponent: CellMark {
            board: square.board
            owner: square.owner
            number: square.number
            inSideLine: square.lineNumber !== ""
            fading: square.fading
            last: square.last
            lit: square.lit
        }
    }
    Loader {
        anchors.fill: parent
        active: square.foul !== null

        sourceComponent: ForbiddenSign {
            onWood: square.board.stones
        }
    }
    Loader {
        anchors.fill: parent
        active: square.previewed && !square.steps && (!square.label || square.label.heat === 0)

        sourceComponent: Mark {
            faint: true
            stone: square.board.stones
            sideView: square.board.scene.sides[square.board.scene.turn]
        }
    }
    Loader {
        anchors.fill: parent
        anchors.margins: square.width * (square.board.stones ? 0.02 : 0.06)
        active: square.named && !square.advised

        sourceComponent: CornerBrackets {
            objectName: "namedCell"
            color: square.board.stones ? Theme.blackStone : Theme.ink
            thickness: Math.max(1.5, Math.min(4, square.width * 0.05))
        }
    }
    Loader {
        x: Math.round(square.width * 0.13)
        y: Math.round(square.width * 0.1)
        active: !square.board.bare && (square.board.size <= 16 || (square.board.layout.kind === "boards" && square.playable && square.width > 40 && !square.named && !square.steps && !square.label?.rank))

        sourceComponent: PlainText {
            text: square.name
            quiet: true
            visible: !square.owner || square.fading
            size: Math.max(10, Math.min(15, square.width * 0.11))
            Accessible.ignored: true
        }
    }
}
