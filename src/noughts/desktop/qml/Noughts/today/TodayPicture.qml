import QtQuick
import Noughts

// What stands for a TodayItem: its opponent's face, or the picture of a puzzle or of a lesson.
// If the item has a board, that picture is a badge on the board's corner.
Item {
    id: picture

    required property var item

    BoardThumbnail {
        anchors.fill: parent
        scene: picture.item.scene
    }
    Picture {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: picture.item.scene ? -3 : 0
        name: ["puzzle", "lesson"].includes(picture.item.kind) ? picture.item.kind : picture.item.picture
        size: picture.height * (picture.item.scene ? 0.52 : 1)
    }
}
