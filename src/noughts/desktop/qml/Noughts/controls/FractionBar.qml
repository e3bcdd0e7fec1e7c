import QtQuick
import Noughts

Rectangle {
    id: meter

    property real share

    implicitHeight: Theme.gap
    radius: height / 2
    color: Theme.well

    Rectangle {
        width: meter.width * Math.max(0, Math.min(1, meter.share))
        height: meter.height
        radius: meter.radius
        color: Theme.blue
    }
}
