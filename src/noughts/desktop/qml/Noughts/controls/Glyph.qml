import QtQuick
import QtQuick.Shapes
import Noughts

Shape {
    id: glyph

    property string name
    property color color: Theme.ink
    property color fill: "transparent"
    property real weight: 2 // the stroke's width, on the glyph's grid of 24
    property real size: Theme.px(24)

    width: size
    height: size
    scale: 0.85
    preferredRendererType: Shape.CurveRenderer

    ShapePath {
        strokeColor: glyph.color
        scale: Qt.size(glyph.size / 24, glyph.size / 24)
        strokeWidth: glyph.weight * glyph.size / 24
        fillColor: glyph.fill
        capStyle: ShapePath.RoundCap
        joinStyle: ShapePath.RoundJoin

        PathSvg {
            path: App.glyphs[glyph.name] ?? ""
        }
    }
}
