import QtQuick
import QtQuick.Templates as T
import Noughts

// Every item that clips needs one of these, for two faults of Qt's software renderer.
// It draws a Shape that lies wholly outside its clip as if it had no clip, so the item is made a
// layer, outside which nothing can be drawn. It can then draw the layer's clear parts black, so
// this fills them with the colour of whatever is behind the item.
Rectangle {
    id: backdrop

    required property Item clipped
    readonly property bool needed: GraphicsInfo.api === GraphicsInfo.Software

    function colourBehind(item: Item): color {
        if (!item)
            return Theme.paper;
        const surface = ((item as T.Control)?.background ?? item) as Rectangle;
        if (surface?.color.a === 1)
            return surface.color;
        return Qt.tint(colourBehind(item.parent), surface?.color ?? "transparent");
    }

    parent: clipped
    anchors.fill: parent
    z: -1
    visible: needed
    color: colourBehind(clipped)

    Binding {
        target: backdrop.clipped.layer
        property: "enabled"
        value: backdrop.needed
    }
}
