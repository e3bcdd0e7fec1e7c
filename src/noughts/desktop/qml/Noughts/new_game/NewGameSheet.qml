import QtQuick
import QtQuick.Layouts
import Noughts

Sheet {
    id: sheet

    property bool hosting: false
    property int players
    property string first
    property string opening
    readonly property bool takesSwap2: App.gameDescription?.takes_swap2 ?? false
    readonly property bool swap2: takesSwap2 && opening === "swap2"
    property string partner
    readonly property var others: App.accounts.others
    property string clock // "other" for one that is typed
    readonly property var clocks: [["", "None"], ["1+0", "1 min"], ["3+2", "3+2"], ["10+0", "10 min"], ["other", "Other"]]

    function form(): var {
        const opponents = [[one.key, two.key], [two.key], []][players];
        return {game: games.key, players, opponents, first, opening: swap2 ? "swap2" : "free", marks: [mine.text, theirs.text], clock: clock === "other" ? typed.text || "?" : clock};
    }

    title: hosting ? "Host a game" : "New game"
    action: hosting ? "Open the room" : "Start"
    widest: 880
    onAboutToShow: {
        const last = App.form;
        if (!App.cards.length)
            App.send("ShowMenu");
        App.send("DescribeGame", {game: last.game});
        games.show(App.gameDescription);
        players = hosting ? 2 : last.players;
        first = last.first;
        opening = last.opening;
        partner = password.text = "";
        App.request("ShowAccounts");
        one.wanted = last.opponents[0] ?? "";
        two.wanted = last.opponents[last.opponents.length - 1] ?? "";
        [mine.text, theirs.text] = last.marks;
        clock = clocks.some(option => option[0] === last.clock) ? last.clock : "other";
        typed.text = last.clock;
    }
    onAccepted: {
        problem = App.request(hosting ? "HostGame" : "StartGame", {form: form(), partner, password: password.text});
        if (problem)
            return;
        close();
        Qt.callLater(() => App.page = "game");
    }

    ErrorText {
        text: App.remote ? "This will take you out of the network game." : ""
    }
    GamePicker {
        id: games
        onKeyChanged: sheet.problem = App.request("DescribeGame", {game: key})
    }
    GridLayout {
        columns: sheet.width > 640 ? 2 : 1
        columnSpacing: 24
        rowSpacing: 12

        ColumnLayout {
            visible: !sheet.hosting
            Layout.preferredWidth: 460
            Layout.alignment: Qt.AlignTop
            spacing: 12

            OptionPicker {
                label: "Players"
                options: [[1, "One"], [2, "Two"], [0, "Only watch"]]
                value: sheet.players
                onPicked: players => sheet.players = players
            }
            OptionPicker {
                visible: sheet.players === 2 && sheet.others.length > 0
                label: "Player 2, so that it counts for both"
                options: [["", "Guest"]].concat(sheet.others.map(person => [person.name, person.name]))
                value: sheet.partner
                onPicked: name => sheet.partner = name
            }
            LabelledField {
                id: password
                visible: sheet.players === 2 && sheet.others.some(person => person.name === sheet.partner && person.has_password)
                label: "Player 2's password"
                secret: true
            }
            LevelPicker {
                id: one
                visible: sheet.players === 0
                label: "Player 1"
            }
            LevelPicker {
                id: two
                visible: sheet.players < 2
                label: sheet.players ? "The computer" : "Player 2"
            }
        }
        ColumnLayout {
            Layout.preferredWidth: 380
            Layout.alignment: Qt.AlignTop
            spacing: 12

            OptionPicker {
                visible: sheet.takesSwap2
                label: "Opening"
                options: [["free", "Free"], ["swap2", "Swap2"]]
                value: sheet.opening
                onPicked: opening => sheet.opening = opening
            }
            Paragraph {
                visible: sheet.swap2
                text: "One player places three stones, and the other chooses a side. So neither gains by starting."
                quiet: true
                size: Theme.small
            }
            OptionPicker {
                label: sheet.swap2 ? "Who places the first stones" : "Who starts"
                options: [["random", "Random"], ["me", sheet.players === 1 || sheet.hosting ? "Me" : "Player 1"], ["other", sheet.players === 1 ? "Computer" : "Player 2"]]
                value: sheet.first
                onPicked: first => sheet.first = first
            }
            OptionPicker {
                label: "Clock"
                options: sheet.clocks
                value: sheet.clock
                onPicked: clock => sheet.clock = clock
            }
            LabelledField {
                id: typed
                visible: sheet.clock === "other"
                label: "Minutes each, plus seconds a move"
                example: "5+3"
            }
            RowLayout {
                spacing: Theme.gap

                LabelledField {
                    id: mine
                    label: sheet.swap2 ? "First side's mark" : sheet.players === 1 || sheet.hosting ? "My mark" : "Player 1's mark"
                }
                AppButton {
                    Layout.alignment: Qt.AlignBottom
                    visible: !sheet.swap2
                    text: "Swap"
                    onClicked: [mine.text, theirs.text] = [theirs.text, mine.text]
                }
                LabelledField {
                    id: theirs
                    label: sheet.swap2 ? "Second side's mark" : sheet.players === 1 ? "Computer's mark" : "Player 2's mark"
                }
            }
        }
    }
}
