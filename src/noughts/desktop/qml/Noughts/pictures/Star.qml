import Noughts

// A gold star, or the outline of one that is still to be earned.
Picture {
    property bool earned: true

    name: earned ? "star" : "star-empty"
    size: Theme.px(20)
}
