pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Noughts

// A cube's layers, small. Their cells could not be made out, so the marks are beads on bare layers.
Item {
    id: cube

    required property var scene
    readonly property var layout: scene.layout
    readonly property real side: Math.min(width, height)
    readonly property var marked: layout.names.map((_, cell) => cell).filter(cell => scene.board.cells[cell] !== ".")

    // A point of a layer, given as shares of the way across it and towards its front.
    function point(layer: int, across: real, forward: real): point {
        const x = 0.02 + 0.72 * across + 0.24 * (1 - forward);
        const y = 0.04 + 0.96 * (layer + 0.8 * forward) / layout.panels.length;
        return Qt.point((width - side) / 2 + x * side, (height - side) / 2 + y * side);
    }

    function centre(cell: int): point {
        const row = Math.floor(cell / layout.width);
        return point(Math.floor(row / layout.height), (cell % layout.width + 0.5) / layout.width, (row % layout.height + 0.5) / layout.height);
    }

    Accessible.role: Accessible.Graphic
    Accessible.name: "Picture of a board"

    Shape {
        anchors.fill: parent
        preferredRendererType: Shape.CurveRenderer

        ShapePath {
            fillColor: Theme.well
            strokeColor: Theme.muted
            strokeWidth: Math.max(1, cube.side / 90)
            joinStyle: ShapePath.RoundJoin

            PathMultiline {
                paths: cube.layout.panels.map((_, layer) => [[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]].map(corner => cube.point(layer, corner[0], corner[1])))
            }
        }
    }
    Repeater {
        model: cube.scene.board.lines

        LineStroke {
            required property var modelData

            points: modelData.map(cell => cube.centre(cell))
            thickness: cube.side / 36
            color: Theme.ink
        }
    }
    Repeater {
        model: cube.marked

        // One side's beads are solid and the other's are rings, so colour is not all that differs.
        Rectangle {
            required property int modelData
            readonly property string owner: cube.scene.board.cells[modelData]

            x: cube.centre(modelData).x - radius
            y: cube.centre(modelData).y - radius
            width: cube.side * 0.14
            height: width
            radius: width / 2
            color: owner === "X" ? border.color : Theme.card
            border.color: Theme.seat(cube.scene.sides[owner]?.colour ?? 0)
            border.width: width / 4
        }
    }
}
