import QtQuick
import Noughts

// A ring with a bar across it, on a cell that the side to move may not play.
Item {
    id: sign

    required property bool onWood
    readonly property color colour: onWood ? Theme.stoneFlag : Theme.ink

    Rectangle {
        id: ring
        anchors.centerIn: parent
        width: sign.width * 0.5
        height: width
        radius: width / 2
        color: sign.onWood ? Theme.whiteStone : "transparent"
        border.color: sign.colour
        border.width: Math.max(1, sign.width * 0.06)
    }
    Rectangle {
        anchors.centerIn: parent
        width: ring.width - ring.border.width
        height: ring.border.width
        rotation: 45
        color: sign.colour
        antialiasing: true
    }
}
