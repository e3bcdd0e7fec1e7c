import QtQuick
import QtQuick.Shapes

// Four corners, which pick out a cell or a panel without hiding what is in it.
Shape {
    id: corners

    required property color color
    required property real thickness
    property real arm: width * 0.26

    function outline(): string {
        const corner = (x, y, dx, dy) => `M${x + dx * arm} ${y}H${x}V${y + dy * arm}`;
        return corner(0, 0, 1, 1) + corner(width, 0, -1, 1) + corner(0, height, 1, -1) + corner(width, height, -1, -1);
    }

    preferredRendererType: Shape.CurveRenderer

    ShapePath {
        strokeColor: corners.color
        strokeWidth: corners.thickness
        fillColor: "transparent"
        capStyle: ShapePath.RoundCap
        joinStyle: ShapePath.RoundJoin

        PathSvg {
            path: corners.outline()
        }
    }
}
