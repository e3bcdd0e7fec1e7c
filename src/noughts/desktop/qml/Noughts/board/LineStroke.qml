import QtQuick
import QtQuick.Shapes
import Noughts

// A line through some cells, which draws itself.
Shape {
    id: strike

    property var points: []
    property real thickness
    property color color
    property bool dotted: false
    property real progress

    function travelled(): var {
        const reach = Math.max(0.01, progress) * (points.length - 1), whole = Math.floor(reach);
        const from = points[whole], to = points[whole + 1], part = reach - whole;
        const tip = from && to && part ? [Qt.point(from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part)] : [];
        return points.slice(0, whole + 1).concat(tip);
    }

    preferredRendererType: Shape.CurveRenderer
    visible: progress > 0

    SequentialAnimation on progress {
        PauseAnimation {
            duration: Theme.quick
        }
        NumberAnimation {
            to: 1
            duration: Theme.slow
            easing.type: Easing.OutQuad
        }
    }
    ShapePath {
        strokeColor: strike.color
        strokeWidth: Math.max(1.5, strike.thickness)
        strokeStyle: strike.dotted ? ShapePath.DashLine : ShapePath.SolidLine
        dashPattern: [0.1, 2.4]
        fillColor: "transparent"
        capStyle: ShapePath.RoundCap
        joinStyle: ShapePath.RoundJoin

        PathPolyline {
            path: strike.travelled()
        }
    }
}
