import QtQuick
import Noughts
import "../board/geometry.js" as Geometry

// A hand that comes up to one cell of a board, and presses when a mark appears there.
Glyph {
    id: hand

    required property Board board
    required property int cell // -1 for none
    readonly property bool pressing: cell >= 0 && board.cells[cell] !== "."
    readonly property point target: cell >= 0 ? Geometry.centre(board.geometry, cell) : Qt.point(board.width * 0.6, board.height * 0.8)

    objectName: "pointingHand"
    // The fingertip is 10 across and 2 down on the glyph's grid of 24.
    x: target.x - size * 10 / 24 + board.unit * 0.1
    y: target.y - size * 2 / 24
    name: "hand"
    size: board.unit * 0.62
    weight: 1
    color: Theme.blackStone
    fill: Theme.whiteStone
    rotation: -14
    scale: pressing ? 0.78 : 1
    opacity: cell >= 0 ? 1 : 0
    visible: opacity > 0

    component Glide: NumberAnimation {
        duration: 2 * Theme.slow
        easing.type: Easing.OutCubic
    }

    Behavior on x {
        Glide {}
    }
    Behavior on y {
        Glide {}
    }
    Behavior on opacity {
        Glide {
            duration: Theme.slow
        }
    }
    Behavior on scale {
        Glide {
            duration: Theme.quick
        }
    }
}
