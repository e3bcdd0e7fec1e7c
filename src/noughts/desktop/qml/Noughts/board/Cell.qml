pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// One cell of a board.
// A large board has 676 of these, so what a cell shows is made only when it is needed.
Item {
    id: place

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
    readonly property bool onLayeredLine: board.layered && board.cellsOnLines.has(cell)
    readonly property var steps: board.steps.get(cell) ?? null
    readonly property string lineNumber: board.lineNumbers[name] ?? ""
    readonly property bool playable: board.playable.has(cell)
    readonly property var foul: board.position.forbidden[name] ?? null
    readonly property var label: board.labels[name] ?? null
    readonly property bool previewed: board.preview === cell
    // The cell that is aimed at is echoed on the other layers.
    readonly property bool inPillar: board.layered && board.aim >= 0 && (board.aim - cell) % board.panelSize === 0
    readonly property bool ringed: activeFocus && board.keyed
    readonly property bool highlighted: last || lit || ringed || inPillar || onLayeredLine
    readonly property bool showsName: !board.bare && (board.size <= 16 || (board.layout.kind === "boards" && playable && width > 40 && !named && !steps && !label?.rank))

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
        active: place.owner !== null || place.foul !== null || place.highlighted || place.named || place.previewed || place.showsName

        sourceComponent: CellContent {
            square: place
        }
    }
}
