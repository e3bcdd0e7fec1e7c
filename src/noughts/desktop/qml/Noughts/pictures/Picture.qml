import QtQuick
import Noughts

// One of the drawings in noughts/theme/pictures, `size` across. Whatever holds it has the name
// for a screen reader.
Item {
    id: picture

    property string name
    property int size: Theme.control

    implicitWidth: size
    implicitHeight: size

    // Qt multiplies an SVG's source size by the display's scale, so the drawing stays sharp.
    Image {
        readonly property int side: Math.min(picture.width, picture.height)

        anchors.centerIn: parent
        width: side
        height: side
        sourceSize: Qt.size(side, side)
        source: App.firstFrameDrawn && picture.name && side > 0 ? `${App.pictureFolder}/${picture.name}.svg` : ""
        asynchronous: true
    }
}
