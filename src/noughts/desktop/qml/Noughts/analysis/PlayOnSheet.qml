import QtQuick
import Noughts

Sheet {
    id: sheet

    property string side
    property string level
    readonly property var scene: App.analysis.scene

    title: "Play on from here"
    action: "Start"
    widest: 520
    onAboutToShow: {
        App.send("DescribeGame", {game: App.analysis.game});
        side = scene.turn;
        if (!opponents.levels.concat(opponents.bots).some(each => each.key === level))
            level = "level4";
    }
    onAccepted: {
        problem = App.request("PlayFromHere", {level, side});
        if (problem)
            return;
        close();
        Qt.callLater(() => App.page = "game");
    }

    LevelPicker {
        id: opponents
        label: "The computer"
        value: sheet.level
        onPicked: key => sheet.level = key
    }
    OptionPicker {
        label: "I play"
        options: ["X", "O"].map(each => [each, Theme.sideName(sheet.scene.sides[each], Theme.usesStones(sheet.scene.layout)) + (each === sheet.scene.turn ? ", to move" : "")])
        value: sheet.side
        onPicked: side => sheet.side = side
    }
    Paragraph {
        text: "The game is unrated. The analysis stays as it is, for when you come back."
        quiet: true
        size: Theme.small
    }
}
