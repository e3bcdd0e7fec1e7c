pragma ComponentBehavior: Bound
import QtQuick
import Noughts

// A board to look at, if there is a scene.
Loader {
    id: picture

    property var scene: null

    active: scene !== null
    sourceComponent: Board {
        scene: picture.scene
        bare: true
    }
}
