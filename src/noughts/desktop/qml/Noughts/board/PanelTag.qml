import QtQuick
import Noughts
import "geometry.js" as Geometry

// The number of a small board, on its top edge. One that a hint names has its whole caption.
Rectangle {
    id: tag

    required property Board board
    required property int index
    readonly property bool named: board.hint.panels.includes(index)
    readonly property point at: Geometry.point(board.geometry, index, board.layout.width / 2, -board.geometry.pad)

    x: Math.round(at.x - width / 2)
    y: Math.round(at.y - height / 2)
    width: Math.round(Math.max(height, caption.width + height * 0.7))
    height: Math.round(caption.size * 1.25)
    radius: height / 2
    antialiasing: true
    color: named ? Theme.ink : Theme.well

    PlainText {
        id: caption
        anchors.centerIn: parent
        text: tag.named ? tag.board.layout.panels[tag.index] ?? "" : tag.index + 1
        color: tag.named ? Theme.card : Theme.muted
        size: Math.max(9, Math.min(15, tag.board.unit * 0.22))
        strong: true
        wrapMode: Text.NoWrap
        Accessible.ignored: true
    }
}
