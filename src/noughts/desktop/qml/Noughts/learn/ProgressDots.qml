pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// A dot for each step. Those that are done are solid, and the current one is a bold ring.
Row {
    id: dots

    required property list<bool> done
    property int current: -1
    property int size: Theme.px(10)

    spacing: Math.round(size * 0.4)

    Repeater {
        model: dots.done.length

        Rectangle {
            required property int index
            readonly property bool solid: dots.done[index] ?? false

            width: dots.size
            height: width
            radius: width / 2
            antialiasing: true
            color: solid ? Theme.good : "transparent"
            border.color: solid ? Theme.good : index === dots.current ? Theme.ink : Theme.grid
            border.width: width * (index === dots.current ? 0.2 : 0.13)
        }
    }
}
