pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// A board to look at, if there is a scene.
Loader {
    id: picture

    property var scene: null
    property var drawing: null // a HintView

    active: scene !== null
    sourceComponent: scene?.layout.kind === "layers" ? cube : board

    Component {
        id: board

        Board {
            scene: picture.scene
            advice: picture.drawing
            bare: true
        }
    }
    Component {
        id: cube

        Cube {
            scene: picture.scene
            hintLines: picture.drawing?.lines ?? []
        }
    }
}
