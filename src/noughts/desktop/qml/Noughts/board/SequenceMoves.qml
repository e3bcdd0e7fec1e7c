pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// The moves that a hint's sequence makes in one cell. Where marks vanish there can be several,
// and the cell may still be taken. The first on a free cell is a faint mark or stone.
CellOverlay {
    id: place

    readonly property var numbers: board.steps.get(cell) ?? []

    function sideOf(number: int): var {
        const turn = board.scene.turn;
        return board.scene.sides[number % 2 ? turn : turn === "X" ? "O" : "X"];
    }

    Mark {
        anchors.centerIn: parent
        width: place.height
        height: width
        visible: place.free && (place.board.roomy || stone)
        faint: true
        stone: place.board.stones
        sideView: place.sideOf(place.numbers[0] ?? 1)
        caption: place.numbers[0] ?? ""
    }
    Row {
        x: place.board.roomy ? place.width * 0.96 - width : (place.width - width) / 2
        y: place.board.roomy ? place.height * 0.96 - height : (place.height - height) / 2
        spacing: 2

        Repeater {
            model: place.board.stones ? [] : place.numbers

            NumberChip {
                required property int modelData

                width: Math.min(place.chipSize, place.width * 0.9 / place.numbers.length)
                sideView: place.sideOf(modelData)
                number: modelData
                played: false
            }
        }
    }
}
