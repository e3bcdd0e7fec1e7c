import QtQuick
import Noughts

// A sheet that is read from its file only when it first opens, to keep the start quick.
Loader {
    id: loader

    signal closed

    function open(): void {
        active = true;
        (item as Sheet).open();
    }

    active: false
    onLoaded: (item as Sheet).closed.connect(loader.closed)
}
