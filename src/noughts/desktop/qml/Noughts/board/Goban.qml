pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// The lines and star points of a board whose stones stand where the lines cross.
Item {
    id: goban

    required property var layout
    required property real unit
    readonly property int rule: Math.max(1, Math.round(unit * 0.025))

    // Where the line through a column or a row of cells starts.
    function offset(index: int): int {
        return Math.round((index + 0.5) * unit - rule / 2);
    }

    opacity: unit < 10 ? 0.4 : 1

    Repeater {
        model: goban.layout.width + goban.layout.height

        Rectangle {
            required property int index
            readonly property bool upright: index < goban.layout.width

            x: goban.offset(upright ? index : 0)
            y: goban.offset(upright ? 0 : index - goban.layout.width)
            width: goban.rule + (upright ? 0 : goban.offset(goban.layout.width - 1) - x)
            height: goban.rule + (upright ? goban.offset(goban.layout.height - 1) - y : 0)
            color: Theme.woodLine
        }
    }
    Repeater {
        model: goban.unit < 10 ? [] : goban.layout.star_points

        Rectangle {
            required property int modelData
            readonly property int reach: Math.max(2, Math.round(goban.unit * 0.09))

            x: goban.offset(modelData % goban.layout.width) - reach
            y: goban.offset(Math.floor(modelData / goban.layout.width)) - reach
            width: goban.rule + 2 * reach
            height: width
            radius: width / 2
            antialiasing: true
            color: Theme.woodLine
        }
    }
}
