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
    readonly property bool lit: board.lit.has(cell)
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
    Accessible.name: [name, owner ? Theme.sideName(owner, board.stones) : playable ? "free" : foul ? `forbidden: ${foul.name}` : "closed", number && `move ${number}`, fading && "fading", last && "last move", label?.words].filter(Boolean).join(", ")
    Accessible.onPressAction: board.choose(cell)

    Loader {
        anchors.fill: parent
        anchors.margins: Math.max(1, Math.round(square.width * 0.06))
        active: !square.board.stones && (square.last || square.lit || square.ringed || square.inPillar)

        sourceComponent: Rectangle {
            radius: square.width * 0.14
            color: square.lit ? Theme.glow : square.last && square.owner ? Qt.alpha(Theme.seat(square.owner.colour), 0.15) : square.inPillar ? Theme.well : "transparent"
            border.color: square.ringed ? Theme.ink : square.last && square.owner ? Qt.alpha(Theme.seat(square.owner.colour), 0.5) : Theme.gold
            border.width: square.ringed ? Math.max(2, square.width * 0.02) : square.board.bare ? 0 : square.last || (square.lit && !square.owner) ? 1.5 : 0
        }
    }
    // On a goban, a hint is a ring, a label has a plain tile behind it, and the cursor is a square.
    Loader {
        anchors.fill: parent
        anchors.margins: square.width * 0.06
        active: square.board.stones && !square.owner && (square.lit || square.label !== null)

        sourceComponent: Rectangle {
            radius: square.lit ? width / 2 : width * 0.14
            color: square.label ? Qt.tint(Theme.wood, Qt.alpha(Theme.card, 0.55)) : Qt.alpha(Theme.stoneFlag, 0.25)
            border.color: Theme.stoneFlag
            border.width: square.lit ? 2 : 0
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
        active: square.previewed && !square.label

        sourceComponent: Mark {
            faint: true
            stone: square.board.stones
            sideView: square.board.scene.sides[square.board.scene.turn]
        }
    }
    Loader {
        anchors.fill: parent
        active: square.label !== null && !square.owner

        sourceComponent: PlainText {
            text: [square.label?.symbol, (square.width >= 30 || !square.label?.symbol) && square.label?.text].filter(Boolean).join(square.width > 70 ? "\n" : "")
            color: ({good: Theme.good, bad: Theme.muted})[square.label?.tone] ?? Theme.ink
            opacity: square.label?.tone === "bad" && square.board.size > 25 ? 0.5 : 1
            size: Math.max(7, Math.min(26, square.width * (square.board.bare ? 0.42 : 0.34)))
            strong: Boolean(square.label?.symbol)
            wrapMode: Text.NoWrap
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            Accessible.ignored: true
        }
    }
    Loader {
        x: Math.round(square.width * 0.12)
        y: Math.round(square.width * 0.09)
        active: !square.board.bare && (square.board.size <= 16 || (square.board.layout.kind === "boards" && square.playable && square.width > 40))

        sourceComponent: PlainText {
            text: square.name
            quiet: true
            visible: !square.owner || square.fading
            size: Math.max(10, Math.min(15, square.width * 0.11))
            Accessible.ignored: true
        }
    }
}
