import QtQuick
import Noughts

// The number on a mark of a side line. In a small cell it covers the mark.
CellOverlay {
    id: place

    readonly property string number: board.lineNumbers[name] ?? ""

    NumberChip {
        visible: !place.board.stones
        x: place.board.roomy ? place.width * 0.96 - width : (place.width - width) / 2
        y: place.board.roomy ? place.height * 0.96 - height : (place.height - height) / 2
        width: place.chipSize
        sideView: place.owner
        number: place.number
        played: true
    }
    // The middle of the stone is drawn again, so that no line runs over its number.
    Rectangle {
        id: middle

        readonly property bool black: place.owner?.side === "X"

        visible: place.board.stones
        anchors.centerIn: parent
        width: place.width * 0.74
        height: width
        radius: width / 2
        antialiasing: true
        color: black ? Theme.blackStone : Theme.whiteStone
        border.color: black ? Theme.whiteStone : Theme.blackStone
        border.width: place.width < 26 ? 0 : 1

        PlainText {
            anchors.centerIn: parent
            text: place.number
            color: middle.border.color
            size: Math.max(7, place.width * (text.length > 1 ? 0.42 : 0.5))
            strong: true
            wrapMode: Text.NoWrap
            Accessible.ignored: true
        }
    }
}
