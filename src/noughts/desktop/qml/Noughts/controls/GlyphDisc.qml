import QtQuick
import Noughts

// A glyph on a coloured disc.
Rectangle {
    property alias glyph: picture.name
    property alias ink: picture.color

    implicitWidth: Theme.px(44)
    implicitHeight: implicitWidth
    radius: width / 2
    antialiasing: true
    color: Theme.well

    Glyph {
        id: picture
        anchors.centerIn: parent
        size: parent.width * 0.72
    }
}
