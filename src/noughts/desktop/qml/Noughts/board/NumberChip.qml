import QtQuick
import Noughts

// The number of a move, in its side's colour. O's is round and X's is square.
// It is solid for a move that has been played, and hollow for one that is to come.
Rectangle {
    id: chip

    required property var sideView
    required property string number
    required property bool played
    readonly property color seatColour: Theme.seat(sideView?.colour ?? 0)

    height: width
    radius: width * (sideView?.side === "O" ? 0.5 : 0.2)
    antialiasing: true
    color: played ? seatColour : Qt.tint(Theme.card, Qt.alpha(seatColour, 0.12))
    border.color: played ? Theme.card : seatColour
    border.width: Math.max(1, width * 0.05)

    PlainText {
        anchors.centerIn: parent
        text: chip.number
        color: chip.played ? Theme.card : Theme.ink
        size: Math.max(7, chip.width * (text.length > 1 ? 0.54 : 0.66))
        strong: true
        wrapMode: Text.NoWrap
        Accessible.ignored: true
    }
}
