import QtQuick
import Noughts

// A coloured border round a lesson's board, with the banner's sign on its top edge.
// It tells a board that is to be watched from one that is to be played on.
Rectangle {
    id: frame

    required property Board board
    required property var look // as TurnBanner has it

    anchors.centerIn: board
    width: board.geometry.width
    height: board.geometry.height
    radius: Math.min(Theme.px(24), board.unit * 0.25)
    color: "transparent"
    border.color: look.colour
    border.width: Theme.px(3)

    GlyphDisc {
        x: (frame.width - width) / 2
        y: -height / 3
        visible: !Theme.compact
        glyph: frame.look.glyph
        color: frame.look.colour
        ink: Theme.card
    }
}
