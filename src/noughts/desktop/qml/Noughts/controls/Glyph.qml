import QtQuick
import QtQuick.Shapes
import Noughts

Shape {
    id: glyph

    property string name
    property color color: Theme.ink

    width: 24
    height: 24
    scale: 0.85
    preferredRendererType: Shape.CurveRenderer

    ShapePath {
        strokeColor: glyph.color
        strokeWidth: 2
        fillColor: "transparent"
        capStyle: ShapePath.RoundCap
        joinStyle: ShapePath.RoundJoin

        PathSvg {
            path: App.glyphs[glyph.name] ?? ""
        }
    }
}
