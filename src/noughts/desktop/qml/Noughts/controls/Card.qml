import QtQuick
import Noughts

Rectangle {
    color: Theme.card
    radius: Theme.radius
}
