pragma ComponentBehavior: Bound
import QtQuick
import Noughts
import "crop.js" as Crop

// A board to look at, if there is a scene. A large board is cropped to its marks.
Loader {
    id: picture

    property var scene: null

    active: scene !== null
    sourceComponent: scene?.layout.kind === "layers" ? layers : board

    Component {
        id: board

        Board {
            scene: Crop.toMarks(picture.scene)
            bare: true
        }
    }
    Component {
        id: layers

        LayersThumbnail {
            scene: picture.scene
        }
    }
}
