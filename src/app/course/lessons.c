#include "app/course/lessons.h"

#include <glib/gi18n.h>

static const GomokuLesson lessons[GOMOKU_N_LESSONS] = {
    {"lesson-five",
     N_("Five in a Row"),
     N_("Placing stones, and how to win"),
     {
         {"first-stone", N_("Your first stone"),
          N_("Stones go where two lines cross. Black plays first. Put a stone anywhere you like."),
          N_("A stone never moves once it is placed. Black and White take turns, one stone each."),
          NULL},
         {"five-across", N_("Five wins"),
          N_("Five of your stones in a row win the game. You have four. Add the fifth!"),
          N_("Five in a row. That is the whole aim of the game."),
          N_("Play at the free end of your four stones.")},
         {"five-with-gap", N_("Any direction"),
          N_("A row may run across, up or slantwise, but it must have no gaps. Finish this one."),
          N_("Slanting rows are the easiest to miss, so always look for them."),
          N_("Look for the gap in the highlighted row.")},
         {"five-unmarked", N_("Find it yourself"),
          N_("No help this time. Where can you make five?"),
          N_("You know how to win. Next, learn how not to lose."),
          N_("Look for four black stones in a line, with room for a fifth.")},
     }},
    {"lesson-fours",
     N_("Fours"),
     N_("One stone away from five"),
     {
         {"block-four", N_("Block a four"),
          N_("A four is one stone away from five. White has one, so you must block it now."),
          N_("Before every move, ask: does my opponent have a four?"),
          N_("Play at the free end of White’s row.")},
         {"block-split-four", N_("A four with a gap"),
          N_("These white stones are a four too. Where would White make five? Play there first."),
          N_("A gap hides a four well. You saw through it."), N_("Fill the gap in White’s row.")},
         {"win-first", N_("Look before you block"),
          N_("White has a four. But it is your turn, so look at your own stones first."),
          N_("Your five came first, so White’s four never mattered."),
          N_("You have a four of your own. Make five!")},
         {"open-four", N_("The open four"),
          N_("A four with both ends free is an open four. White cannot block both ends. Make one, "
             "and win."),
          N_("White blocked one end, and you took the other."),
          N_("Add a stone right next to your three, in the same row.")},
     }},
    {"lesson-threes",
     N_("Threes"),
     N_("Open threes and split threes"),
     {
         {"block-three", N_("The open three"),
          N_("An open three can become an open four, and then it is too late. Block White’s three "
             "now."),
          N_("Either end will do. Block an open three as soon as you see it."),
          N_("Play right next to the three, in the same row.")},
         {"block-split-three", N_("The split three"),
          N_("A three with a gap is just as dangerous: filling the gap makes an open four. Stop "
             "it."),
          N_("The gap or either end stops a split three."), N_("Play in the gap, or at one end.")},
         {"which-three", N_("Open or closed?"),
          N_("Black has two rows of three, but only one is open. Choose a stone of the open "
             "three."),
          N_("The other three is blocked at one end, so it cannot become an open four."),
          N_("An open three has free points at both ends. Choose one of its stones.")},
         {"double-three", N_("Two threes at once"),
          N_("Make two open threes with one stone. White can block only one. Then go on to five."),
          N_("That is a double-three. Watch out for your opponent’s, too."),
          N_("Play where the two highlighted rows would cross.")},
     }},
    {"lesson-four-three",
     N_("The Four-Three"),
     N_("Two threats with one stone"),
     {
         {"four-three", N_("A four and a three"),
          N_("Make a four and an open three with one stone. White must block the four, and your "
             "three is free to grow."),
          N_("That is a four-three. It wins under every set of rules."),
          N_("Play where the two highlighted rows would cross.")},
         {"four-three-unmarked", N_("Find it yourself"),
          N_("There is a four-three here. Find it, and go on to five."),
          N_("Look for points where two of your rows meet."),
          N_("Look along both slanting directions.")},
     }},
    {"lesson-helpful-blocks",
     N_("Blocking Well"),
     N_("Choose the end that helps you"),
     {
         {"helpful-block", N_("Block and build"),
          N_("Both ends stop White’s three. One of them also makes a three for you. Block there."),
          N_("Now it is White who has to answer you."),
          N_("Choose the end that is in line with your two stones.")},
         {"helpful-block-unmarked", N_("Find it yourself"),
          N_("White has an open three. Block it at the end that helps you."),
          N_("One stone, two jobs. Always look at both ends before you block."),
          N_("One end of White’s three is in line with your pair.")},
     }},
    {"lesson-connected",
     N_("Staying Connected"),
     N_("Stones are strong together"),
     {
         {"together", N_("Together and apart"),
          N_("Each side has three stones. Black’s make three pairs that can grow into rows. "
             "White’s make none."),
          NULL, NULL},
         {"make-three", N_("Grow a pair"),
          N_("A pair with free space around it can become an open three. Make one."),
          N_("Now White has to answer, so you choose what happens next."),
          N_("Play in line with your pair, next to it or one point away.")},
         {"two-lines", N_("Work in two directions"),
          N_("Make a three with a stone that also lines up with your lone stone."),
          N_("A three, and a new pair for later. That is how double threats begin."),
          N_("Find the point that is in line with all the highlighted stones.")},
     }},
    {"lesson-chains",
     N_("The Chain of Fours"),
     N_("Win with one four after another (VCF)"),
     {
         {"chain-guided", N_("Four after four"),
          N_("White must block every four, and has no time for anything else. Follow the numbers, "
             "then make five."),
          N_("This is called VCF: victory by continuous fours."), N_("Start on number 1.")},
         {"chain-alone", N_("Your own chain"),
          N_("Start with a four in the highlighted row. Use that stone for the next four, and go "
             "on to five."),
          N_("Before you start a chain, play it through in your head."),
          N_("Each of your moves must make a four.")},
     }},
    {"lesson-overlines",
     N_("Six in a Row"),
     N_("What an overline does under each rule set"),
     {
         {"six-freestyle", N_("Freestyle"),
          N_("Six or more in a row is called an overline. In Freestyle it wins, just like five. "
             "Try it."),
          N_("In Freestyle and Large Board, five or more wins."), N_("Fill the gap in your row.")},
         {"six-exact", N_("Exactly Five"),
          N_("In Exactly Five, an overline is allowed but does not win. Find a real five."),
          N_("Exactly five, and no more. This rule is the same for both players."),
          N_("Filling the highlighted gap makes six. Look for another row.")},
         {"six-renju-white", N_("Renju"),
          N_("In Renju, Black may not make an overline, but White wins with one. You are White."),
          N_("Renju is stricter with Black, because Black moves first."),
          N_("Fill the gap in your row.")},
     }},
    {"lesson-forbidden",
     N_("Forbidden Moves"),
     N_("Three things Black may not do in Renju"),
     {
         {"ban-double-three", N_("No double-three"),
          N_("In Renju, Black may not make two open threes with one stone. Choose the forbidden "
             "point."),
          N_("In a game, a red × marks each forbidden point. White has none."),
          N_("Find the point that would turn two pairs into two threes.")},
         {"ban-double-four", N_("No double-four"),
          N_("Black may not make two fours with one stone, even if they are blocked at one end. "
             "Choose the forbidden point."),
          N_("A stone there would make two fours at once."),
          N_("Find the point where the two rows of three would meet.")},
         {"ban-overline", N_("No overline"),
          N_("Black may not make six or more in a row. Choose the forbidden point."),
          N_("A stone there would make six. Black needs exactly five."),
          N_("Look for a gap in a long black row.")},
     }},
    {"lesson-exceptions",
     N_("Allowed After All"),
     N_("Moves that only look forbidden"),
     {
         {"five-overrides", N_("Five comes first"),
          N_("One point makes two threes, but it makes five too. A five is never forbidden. Play "
             "it!"),
          N_("Exactly five wins, whatever else the stone makes."),
          N_("Play at the free end of your four.")},
         {"hemmed-three", N_("A three with no room"),
          N_("A three counts only if it can become an open four. Play where these two rows cross."),
          N_("Allowed! The row between the two white stones has no room for an open four."),
          N_("Play on the point that is in line with both pairs.")},
         {"unfinishable-three", N_("A three that is stuck"),
          N_("A three does not count if its open four would be a forbidden move. Play where these "
             "two rows cross."),
          N_("Allowed! The row across needs G8, and G8 would be a double-four. So only one three "
             "counts."),
          N_("Play on the point that is in line with both pairs.")},
     }},
    {"lesson-white",
     N_("Playing White"),
     N_("Defend first, then set a trap"),
     {
         {"stop-four-three", N_("Defend early"),
          N_("Black starts a move ahead, so White must watch closely. Black is about to make a "
             "four-three. Stop it."),
          N_("Take the point where your opponent’s rows would meet."),
          N_("Where would the two highlighted rows cross?")},
         {"trap", N_("The trap"),
          N_("Black may not play on a red ×, even to block. Make a four that can only be blocked "
             "there."),
          N_("Black’s own stones closed the trap."),
          N_("Leave the × empty, and make it the last gap in your five.")},
         {"build-trap", N_("Build the trap"),
          N_("There is no × yet. Make a four whose block gives Black one. Then spring the trap."),
          N_("You chose where Black had to play. That is White’s best weapon in Renju."),
          N_("Start with the row that runs across.")},
     }},
    {"lesson-swap2",
     N_("Swap2"),
     N_("A fair way to start"),
     {
         {"swap2-open", N_("Three stones"),
          N_("In Swap2, the first player places three stones: black, white, black. Place them "
             "anywhere."),
          N_("Now the other player may choose a colour. So it pays to make the start fair."), NULL},
         {"swap2-choose", N_("Choose a colour"),
          N_("Now you are the second player. This start is not fair. Choose a stone of the colour "
             "you would take."),
          N_("Black has a pair in the middle, and White’s stone is far away in a corner."),
          N_("Which stones are together, with room to grow?")},
         {"swap2-add", N_("Or add two more"),
          N_("If you cannot decide, add a white and a black stone instead. Place them now."),
          N_("Now the first player has to choose a colour."), NULL},
         {"swap2-play-on", N_("White moves next"),
          N_("Once the colours are chosen, White always moves next. You are White. What must you "
             "do here?"),
          N_("From here on it is an ordinary game."), N_("Black has an open three. Block it.")},
     }},
    {"lesson-soosorv",
     N_("Soosõrv-8"),
     N_("How a Renju tournament game starts"),
     {
         {"soosorv-open", N_("One of 26 openings"),
          N_("The first player places three stones: black in the centre, white beside it, and "
             "black again nearby. Keep off the shaded points."),
          N_("Now the other player may swap colours, so it pays to start fairly."), NULL},
         {"soosorv-fourth", N_("A stone and a number"),
          N_("You are White. Place the fourth stone anywhere you like."),
          N_("White also names a number from 1 to 8: Black must offer that many fifth moves. The "
             "more, the harder for Black, so Black may swap first."),
          NULL},
         {"soosorv-mirror", N_("No mirror images"),
          N_("Offers are letters, not stones. This position is the same on its left and its right, "
             "so the mirror image of A may not be offered too. Choose that point."),
          N_("G9 would lead to the same game as I9, only mirrored. Every offer must be really "
             "different."),
          N_("Fold the board along the highlighted line. Where does A land?")},
         {"soosorv-offer", N_("Offer three moves"),
          N_("White said three. You are Black: offer three different fifth moves. White will keep "
             "the weakest, so make them all good."),
          N_("Your offers are only as good as the weakest of them."), NULL},
         {"soosorv-select", N_("Keep the weakest"),
          N_("Now you are White. Choose the offer that helps Black least. It becomes the fifth "
             "stone."),
          N_("That stone is in line with no other black stone. The other offers are gone."),
          N_("That one lines up with both black stones. Which offer is all alone?")},
         {"soosorv-sixth", N_("The sixth stone"),
          N_("White also plays the sixth stone, anywhere on the board. Place it."),
          N_("From here on it is an ordinary game of Renju. Are you ready to play one?"), NULL},
     }},
};

const GomokuLesson *gomoku_lesson_get(int index)
{
    return &lessons[index];
}

int gomoku_lesson_count_steps(const GomokuLesson *lesson)
{
    int count = 0;
    while (count < GOMOKU_MAX_LESSON_STEPS && lesson->steps[count].position != NULL)
        count++;
    return count;
}
