"""The lessons' prose, for someone who has never seen a board. Names are game.learning.course's."""

from typing import NamedTuple


class LessonText(NamedTuple):
    title: str
    summary: str


class ExerciseText(NamedTuple):
    teaching: str
    task: str
    hint: str  # Shown after a wrong attempt.
    moral: str  # Shown after a right one.


LESSONS = {
    "points": LessonText("The board", "Points, checkers and dice"),
    "way-round": LessonText("The way round", "From 24 down to home"),
    "entering": LessonText("Entering", "Get onto the board"),
    "doubles": LessonText("Doubles", "Four moves for one roll"),
    "closed-points": LessonText("Closed points", "Two checkers hold a point"),
    "hitting": LessonText("Hitting", "Send a lone checker back"),
    "bar": LessonText("The bar", "Come back from a hit"),
    "safety": LessonText("Staying safe", "Leave few shots"),
    "acey-deucey": LessonText("Acey-deucey!", "The best roll in the game"),
    "bearing-off": LessonText("Bearing off", "How the game is won"),
    "walls": LessonText("Walls", "Shut the other side in"),
    "naming-doubles": LessonText("Naming doubles", "Bigger is not always better"),
    "oscar": LessonText("Oscar", "The checker that waits"),
    "aces-passing": LessonText("Passing dice", "Aces, deuces and fives"),
    "aces-turn": LessonText("A turn", "When to roll again"),
    "aces-winning": LessonText("Winning", "One die, one ace"),
}

EXERCISES = {
    "count": ExerciseText(
        "Each of the 24 triangles is a point, with its number at the edge. The light discs are "
        "your checkers: one is on the board, and 14 wait in the tray. A die moves a checker that "
        "many points down. Tap a checker, then where it should go.",
        "Use both dice to move your checker from point 20 to the gold star, on point 15.",
        "Leave the tray for now, and move the checker on 20 twice: 3 to point 17, then 2 to 15.",
        "One checker may take both dice, one after the other.",
    ),
    "share": ExerciseText(
        "Each die is a move of its own, so two checkers can share a roll. Your checkers may "
        "stand together on a point, as many as you like.",
        "Bring both checkers to point 15.",
        "The checker on 20 is five points away, and the one on 17 is two.",
        "Most rolls can be played in several ways. Choosing well is the whole game.",
    ),
    "corner": ExerciseText(
        "Your checkers travel one way only, from point 24 down to point 1. After 13 they turn "
        "the corner to 12 and come back along the other side of the board.",
        "Take your checker round the corner to point 8.",
        "From 15, the 4 reaches 11 and the 3 goes on to 8.",
        "The corner costs nothing: 12 simply comes after 13.",
    ),
    "home": ExerciseText(
        "Points 6 to 1 are your home. The game is a race to bring all 15 checkers there, and "
        "then off the board. Your opponent, with the dark checkers, races the other way.",
        "Bring both checkers home.",
        "Point 6 is the edge of home. It is five from 11, and three from 9.",
        "Two are home, and thirteen still have the whole trip to make.",
    ),
    "enter-two": ExerciseText(
        "Every checker starts off the board, in the tray marked WAIT. A die can enter one: a 1 "
        "on point 24, a 2 on 23, and so on down to a 6 on 19.",
        "Enter two checkers, on points 19 and 22.",
        "Take a checker from the WAIT tray for each die.",
        "Think of the tray as point 25, and entering is a move like any other.",
    ),
    "enter-and-move": ExerciseText(
        "You need not enter every checker before you move. With each die you choose: enter a new "
        "one, or move one that is already on the board.",
        "Bring a second checker to point 18.",
        "Enter with one die, then move that same checker with the other.",
        "Waiting checkers come in whenever it suits you.",
    ),
    "long-run": ExerciseText(
        "When both dice show the same number you have rolled doubles, and you play that number "
        "four times.",
        "Run your checker all the way home.",
        "Give all four 4s to the checker on 22: 18, 14, 10 and then 6.",
        "That was 16 pips. A pip is one step along the board.",
    ),
    "two-pairs": ExerciseText(
        "The four moves of doubles can be shared out in any way, and entering counts as one.",
        "Put two checkers on point 15.",
        "Enter two checkers on 20, then move each of them once more.",
        "Doubles let checkers travel in pairs. The next lesson shows why that matters.",
    ),
    "way-through": ExerciseText(
        "Two or more checkers close a point: the other side cannot stop there, even between two "
        "dice. You may jump over it, though. Here 16 and 15 are closed to you.",
        "Get a checker to point 12.",
        "From 20, the 5 would stop on closed point 15. Play the 3 first.",
        "When one order of the dice is blocked, try the other. You must play both if you can.",
    ),
    "close-it": ExerciseText(
        "You can close points too. Players call it making a point.",
        "Make point 15, by landing two checkers on it.",
        "Look for a checker six points behind 15, and another four behind.",
        "Your opponent cannot land on 15 for as long as you keep two checkers there.",
    ),
    "direct-hit": ExerciseText(
        "A checker alone on a point is a blot. Land on your opponent’s blot and you hit it: it "
        "goes to the bar, the ridge across the middle, and must start its trip again.",
        "Hit the blot on point 15.",
        "Your checkers on 20 are exactly five points from it.",
        "That checker had come more than half way round. Now it starts again.",
    ),
    "long-hit": ExerciseText(
        "A blot more than six points away takes both dice to reach, and an open point to stop on "
        "between them.",
        "Hit the blot on point 13.",
        "It is nine from 22. Point 16 is closed, so play the 3 before the 6.",
        "Before you move, count the distance to every blot.",
    ),
    "hit-and-cover": ExerciseText(
        "A checker that hits stands alone, so it can be hit in return. Bringing a second one to "
        "join it is called covering.",
        "Hit the blot on point 13, and cover your checker there.",
        "Hit from 19 with the 6, and bring a checker from 16 with the 3.",
        "The checker that you hit cannot take its revenge on point 13.",
    ),
    "enter-first": ExerciseText(
        "One of your checkers was hit, and sits on the bar. It enters just as a waiting checker "
        "does, but nothing else may move until it has.",
        "Enter from the bar, and take that checker on to join the others on point 16.",
        "The 6 cannot enter, because 19 is closed. Enter with the 3, then move that checker.",
        "If neither die can enter a checker from the bar, the whole turn is lost.",
    ),
    "hit-back": ExerciseText(
        "You enter in your opponent’s home, so being hit can be a chance to hit back.",
        "Hit the blot on point 21.",
        "A 4 enters on 21.",
        "That checker was already home. Now it has the whole trip to make again.",
    ),
    "cover": ExerciseText(
        "Your own blots can be hit too. Two dice can fall in 36 ways, and each way that would "
        "hit you is called a shot.",
        "Play so that your opponent has no shot.",
        "Points 19 and 17 can each spare a checker. Use them to cover 15 and 11.",
        "A third checker on a point is a spare: it can leave without opening the point.",
    ),
    "keep-away": ExerciseText(
        "Sometimes you must leave a blot. Within six points of an opposing checker, one die is "
        "enough to hit it. Further off it takes both. The dark checkers on 9 are coming your way.",
        "Leave your opponent no more than 7 shots.",
        "Your blot on 18 only gets closer to them if it moves. Play the dice elsewhere.",
        "If a blot cannot reach safety, it is usually best more than six points away.",
    ),
    "bonus": ExerciseText(
        "A 1 and a 2 is an acey-deucey, and it brings three things. First play the 1 and the 2. "
        "Then name any doubles you like, and play them. Then roll again.",
        "Use the whole bonus to bring both checkers on 20 home.",
        "They need 14 pips each, so name big doubles, and spend no dice on entering.",
        "If the extra roll is another 1-2, the bonus starts all over again.",
    ),
    "long-shot": ExerciseText(
        "Because you choose the doubles, a 1-2 can hit from right across the board.",
        "Hit the blot on point 3, which is 19 pips from your checker.",
        "The 1 and the 2 take you from 22 to 19. That leaves 16 pips, or four 4s.",
        "No blot is ever quite safe: a 1-2 comes once in 18 rolls.",
    ),
    "last-home": ExerciseText(
        "Once all your checkers are home you may bear them off, into the tray marked OFF. A 5 "
        "takes one off from point 5, a 4 from point 4, and so on.",
        "Bring your last checker home, and bear one off.",
        "One die is enough to get from 10 into home. Then bear off with the other.",
        "Should one ever be hit, it must come all the way home before any more can go.",
    ),
    "high-die": ExerciseText(
        "A die that is higher than your highest checker bears that checker off. You may always "
        "move inside your home instead, but that is slower.",
        "Bear off two checkers.",
        "Nothing is on 6, so the 6 bears off from 5. The 4 bears off from its own point.",
        "When nobody can hit you any more, take a checker off whenever you can.",
    ),
    "win": ExerciseText(
        "The first player to bear off all 15 checkers wins. The loser pays one point of score "
        "for each checker that is not yet off.",
        "Win the game.",
        "Bear off from 5 with the 6, and from 2 with the 2.",
        "Your opponent had three checkers left, so you score 3.",
    ),
    "four-wall": ExerciseText(
        "You know the rules, so now for some tactics. Closed points side by side make a wall, "
        "and the longer it is, the fewer rolls get over it.",
        "Make your wall four points long.",
        "Your checkers on 19 and 17 can both reach 13.",
        "Spare checkers behind a wall are its builders. Keep some coming.",
    ),
    "six-wall": ExerciseText(
        "No die is higher than 6, so nothing at all can jump a wall of six points.",
        "Complete a wall of six.",
        "Point 15 is five from 20, and three from 18.",
        "While it stands, every dark checker behind it is stuck there.",
    ),
    "keep-the-roll": ExerciseText(
        "After a 1-2 you roll again only if you play all four moves of the doubles that you "
        "name. Here a wall is in your way, from 20 to 16.",
        "Play the 1-2 and some doubles, and keep your extra roll.",
        "5s and 6s run into the wall. Double 4s can enter four checkers.",
        "Count four playable moves before you name your doubles.",
    ),
    "hit-and-roll": ExerciseText(
        "Plan the bonus backwards: find the doubles that you want, then play the 1 and the 2 to "
        "suit them. This wall has a gap, on 17.",
        "Hit the blot on point 9, and keep your extra roll.",
        "With 4s, a waiting checker can enter on 21 and go through the gap: 17, 13, 9.",
        "One gap is all that an acey-deucey needs.",
    ),
    "hold-back": ExerciseText(
        "A checker kept waiting on purpose is called Oscar. He cannot be hit, and he threatens "
        "any blot that your opponent leaves while coming home and bearing off.",
        "You are far behind in the race. Play your roll, and keep Oscar waiting.",
        "Once he enters he can be hit, or forced to run. Move other checkers.",
        "There is a price: you cannot bear off until Oscar has made the whole trip.",
    ),
    "strike": ExerciseText(
        "Your opponent has begun to bear off, and has had to leave a blot.",
        "This is what Oscar was waiting for. Hit the blot on point 21.",
        "Enter Oscar with the 4.",
        "That checker must now get past your wall before another can be borne off.",
    ),
    "ace": ExerciseText(
        "In Aces, everyone sits in a circle and starts with five dice. On your turn you roll all "
        "that you hold. The game is named for the 1, the ace, which leaves play for good.",
        "You are about to roll 1-3-4-4-6. Where will the ace go?",
        "Nobody gets an ace: it is out of the game.",
        "Every ace makes the game one die shorter.",
    ),
    "deuce": ExerciseText(
        "Two faces are passed to your neighbours: “deuces to the left, fives to the right”. A "
        "deuce is a 2.",
        "You are about to roll 2-3-3-4-6. Where will the 2 go?",
        "Deuces to the left, fives to the right.",
        "It is your neighbour’s die now, to roll with the rest.",
    ),
    "five": ExerciseText(
        "Only 1s, 2s and 5s leave you. You keep every 3, 4 and 6.",
        "You are about to roll 3-4-5-6-6. Where will the 5 go?",
        "Deuces to the left, fives to the right.",
        "Both your neighbours can hand you dice in the same way.",
    ),
    "roll-on": ExerciseText(
        "Your turn goes on for as long as each roll sends a die away and leaves you some.",
        "You are about to roll 1-2-3-5-6. What happens after that?",
        "The 1, the 2 and the 5 leave you, and you keep the 3 and the 6.",
        "A lucky turn can empty your hand.",
    ),
    "nothing-moves": ExerciseText(
        "Now you are down to three dice.",
        "You are about to roll 3-4-6. What happens after that?",
        "With no 1, 2 or 5, no die leaves you, so you do not roll again.",
        "A roll that moves nothing ends the turn, and you keep your dice.",
    ),
    "empty-hand": ExerciseText(
        "Passing your dice away is not the same as winning.",
        "You hold two dice, and are about to roll 2-5. What happens after that?",
        "Both dice go to your neighbours, which leaves you none to roll.",
        "With no dice you are skipped, but never out: a neighbour’s 2 or 5 brings you back.",
    ),
    "two-aces": ExerciseText(
        "You win by rolling exactly one die, and seeing an ace.",
        "You hold two dice, and are about to roll 1-1. What happens after that?",
        "Two dice are not exactly one, and they leave you nothing to roll.",
        "So near! Now you must wait for a neighbour to pass you a die.",
    ),
    "last-ace": ExerciseText(
        "A neighbour has passed you a die, and it is the only one that you hold.",
        "You are about to roll a 1. What happens after that?",
        "That is how a game of Aces is won.",
        "That is the whole game. The dice decide everything, so anyone can win.",
    ),
}
