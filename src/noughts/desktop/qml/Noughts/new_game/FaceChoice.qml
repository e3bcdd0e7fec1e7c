import QtQuick
import Noughts

// An opponent or a person to play against, by their picture.
PictureChoice {
    id: choice

    property string face
    property bool starred: false
    property bool suggested: false

    pictureSize: width - 2 * padding

    Picture {
        anchors.fill: parent
        name: choice.face
    }
    Star {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: -2
        visible: choice.starred
        size: choice.pictureSize * 0.44
    }
    Rectangle {
        x: -2
        y: -2
        width: Math.round(choice.pictureSize * 0.4)
        height: width
        radius: width / 2
        visible: choice.suggested
        color: Theme.good
        border.color: Theme.paper
        border.width: 1.5

        Glyph {
            anchors.centerIn: parent
            name: "next"
            size: parent.width * 0.9
            color: Theme.paper
        }
    }
}
