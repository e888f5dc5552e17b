package gauntlet

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/test/testenv"
	"kniferunner/world"
)

// A walk goes through a run with no world: each room is won as soon as it is entered.
type walk struct {
	*Gauntlet
	t *testing.T
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func walkFrom(t *testing.T, s State) walk {
	return walk{must(New(s, Source{Rooms: must(BuiltInRooms())})), t}
}

func (w walk) win(coins int, health float64) {
	f := frame.Frame{Tick: 600, Score: world.Score{Coins: coins}, Player: world.Actor{Health: health, FullHealth: 100}}
	if health == 100 {
		f.Player.SinceHurt = 1000
	}
	w.Leave(&f, frame.Totals{})
}

func (w walk) choose(c frame.Choice) {
	offer := world.Actor{Traits: world.Offer.Traits(), Pose: world.Pose{Position: c.Area.Centre()}, Reached: true}
	w.Leave(&frame.Frame{Actors: []world.Actor{offer}, Stage: &frame.Stage{Choices: w.choices()}}, frame.Totals{})
}

func (w walk) find(kind frame.ChoiceKind, name string) frame.Choice {
	w.t.Helper()
	all := w.choices()
	i := slices.IndexFunc(all, func(c frame.Choice) bool { return c.Kind == kind && strings.HasPrefix(c.Name, name) })
	if i < 0 {
		w.t.Fatalf("there is no %s %s among %+v", kind, name, all)
	}
	return all[i]
}

// toTheEnd lets a picker make every choice, and shows each step to a function first.
func (w walk) toTheEnd(p Picker, look func()) {
	for look(); w.state.Step != InRoom || w.state.Rooms+1 < Length; look() {
		if w.state.Step == InRoom {
			w.win(3, 100)
		} else {
			w.choose(p.Choose(w.Gauntlet, w.choices()))
		}
	}
}

func seeds() (all []uint64) {
	for seed := range testenv.Cases(3, 40) {
		all = append(all, uint64(seed))
	}
	return all
}

func TestARunIsThreeWorldsOfFourRoomsAndABossAndNoRoomComesTwice(t *testing.T) {
	for _, seed := range seeds() {
		w, seen := walkFrom(t, Begin(Setup{Seed: seed})), []string{}
		w.toTheEnd(Picker{Pick: PickNone}, func() {
			s := &w.state
			if s.Step == AtDoors && (len(s.Doors) != 2 || s.Doors[0].Room == s.Doors[1].Room) {
				t.Fatalf("seed %d: the doors are %v", seed, s.Doors)
			}
			if s.Step != InRoom {
				return
			}
			room := w.room(s.Door.Room)
			if slices.Contains(seen, room.Name) || !room.isIn(level.Worlds()[len(seen)/5]) || (room.Room == level.BossRoom) != (len(seen)%5 == 4) {
				t.Fatalf("seed %d: %s comes after %v", seed, room.Name, seen)
			}
			seen = append(seen, room.Name)
		})
		if len(seen) != 15 {
			t.Errorf("seed %d: the rooms are %v", seed, seen)
		}
	}
}

func TestEveryKindOfRoomIsOfferedInEachWorldAndEveryRoomOnSomeSeed(t *testing.T) {
	offered := map[string]bool{}
	for seed := range uint64(60) {
		w := walkFrom(t, Begin(Setup{Seed: seed}))
		for w.state.Rooms = 1; w.state.Rooms < Length; w.state.Rooms++ {
			w.dealDoors()
		}
		kinds := map[string]bool{}
		for name := range w.state.Dealt {
			offered[name] = true
			kinds[w.room(name).World+string(w.room(name).Room)] = true
		}
		if len(kinds) != 3*(len(level.RoomKinds())-1) {
			t.Fatalf("seed %d offers only %v", seed, kinds)
		}
	}
	if rooms := len(level.RoomNames()) - 3; len(offered) != rooms || rooms < 45 {
		t.Errorf("%d of %d rooms were offered", len(offered), rooms)
	}
}

func TestTheSeedAloneFixesTheDoors(t *testing.T) {
	doors := func(seed uint64, pick Pick) (all []Door) {
		w := walkFrom(t, Begin(Setup{Seed: seed}))
		w.toTheEnd(Picker{Pick: pick}, func() {
			if len(w.state.Doors) > 0 && !slices.Contains(all, w.state.Doors[0]) {
				all = append(all, w.state.Doors...)
			}
		})
		return all
	}
	if first := doors(1, PickNone); !slices.Equal(first, doors(1, PickRandom)) || slices.Equal(first, doors(2, PickNone)) {
		t.Errorf("the doors of seed 1 are %v", first)
	}
}

func TestAnOfferIsThreeUnlikeCardsAndRareOnlyAfterABoss(t *testing.T) {
	for _, seed := range seeds() {
		w, rares := walkFrom(t, Begin(Setup{Seed: seed, Locked: LockedAfter(0)})), 0
		w.toTheEnd(Picker{Pick: PickRandom}, func() {
			if w.state.Step != AtCards {
				return
			}
			families := map[string]bool{}
			for _, c := range w.cardChoices() {
				families[c.Family] = true
				if c.Rare != w.state.Rare || w.state.isLocked(c.Name) || c.Text == "" {
					t.Errorf("seed %d: %s is offered after %d rooms", seed, c.Name, w.state.Rooms)
				}
			}
			if w.state.Rare {
				rares++
			}
			if len(families) != cardsInOffer {
				t.Errorf("seed %d: the offer is %v", seed, w.state.Offer)
			}
		})
		if wait := waitOf(inHand(must(w.Build()))); rares != 2 || len(w.state.Cards) < Length-1 || wait > longestWait {
			t.Errorf("seed %d: %d rare offers led to %v, which waits %v", seed, rares, w.state.Cards, wait)
		}
	}
}

func TestEachOfTheFirstThreeCardsChangesHowAThrowLooks(t *testing.T) {
	for _, seed := range seeds() {
		w := walkFrom(t, Begin(Setup{Seed: seed}))
		w.toTheEnd(Picker{Pick: PickRandom}, func() {})
		for i := range 3 {
			if !looksUnlike(inHand(must(w.BuildAfter(i))), inHand(must(w.BuildAfter(i+1)))) {
				t.Errorf("seed %d: card %d of %v shows nothing", seed, i+1, w.state.Cards[:3])
			}
		}
	}
}

func TestWinsOpenEveryLockedCardAndEachExists(t *testing.T) {
	for i, unlock := range Unlocks() {
		for _, card := range unlock.Cards {
			_, err := tuning.BuiltinDeck().Find(card)
			if err != nil || !(Setup{Locked: LockedAfter(i)}).isLocked(card) || (Setup{Locked: LockedAfter(i + 1)}).isLocked(card) {
				t.Errorf("%s is not opened by win %d; %v", card, i+1, err)
			}
		}
		if w := inHand(must(walkFrom(t, Begin(Setup{Weapon: unlock.Weapon})).Build())); w.Name != unlock.Weapon || w.Dash == 0 || w.Gather == 0 {
			t.Errorf("a run with the %s begins with %+v", unlock.Weapon, w)
		}
	}
}

func TestCoinsAndHealthAddUpThroughAHall(t *testing.T) {
	start := Begin(Setup{})
	start.Door.Prize = coinsPrize
	w := walkFrom(t, start)
	w.win(20, 50)
	first := slices.Clone(w.state.Offer)
	w.choose(w.find(frame.WareChoice, shuffleWare))
	if slices.ContainsFunc(w.state.Offer, func(card string) bool { return slices.Contains(first, card) }) {
		t.Errorf("a shuffle of %v gave %v", first, w.state.Offer)
	}
	w.choose(w.find(frame.WareChoice, skipWare))
	w.choose(w.find(frame.WareChoice, healWare))
	w.choose(w.find(frame.WareChoice, heartWare))
	want := 20 + roomCoins + prizeCoins - shufflePrice + skipCoins - healPrice - heartPrice
	if w.state.Purse != want || !w.find(frame.WareChoice, cardWare).Shut {
		t.Errorf("the purse has %d, want %d, which buys no card", w.state.Purse, want)
	}
	w.choose(w.find(frame.DoorChoice, ""))
	stage := must(w.Stage())
	if p := must(world.New(stage.Level.Rules, stage.Settings)).Player(); p.FullHealth != 120 || p.Health != 120-50+wareHealth {
		t.Errorf("the player has %g of %g", p.Health, p.FullHealth)
	}
}

func TestWhatCannotBeAffordedDoesNotHangInTheHall(t *testing.T) {
	w := walkFrom(t, Begin(Setup{}))
	w.win(0, 50) // That pays too little for a shuffle.
	if things := must(w.Stage()).Level.Rules.Things; len(w.choices()) != 5 || len(things) != 4 {
		t.Errorf("%d things hang for %d choices", len(things), len(w.choices()))
	}
}

func TestAnEliteRoomIsHarderAndGivesTwoCards(t *testing.T) {
	usual, elite := Begin(Setup{}), Begin(Setup{})
	elite.Door.Prize = elitePrize
	w := walkFrom(t, elite)
	health := func(w walk) (sum float64) {
		for _, thing := range must(w.Stage()).Level.Rules.Things {
			sum += thing.Health
		}
		return sum
	}
	if less := health(walkFrom(t, usual)); health(w) < (1+eliteTougher)*less {
		t.Errorf("its enemies have %g health, against %g", health(w), less)
	}
	w.win(0, 100)
	for w.state.Step == AtCards {
		w.choose(w.find(frame.CardChoice, ""))
	}
	if len(w.state.Cards) != 2 {
		t.Errorf("it gave %v", w.state.Cards)
	}
}

func TestARunThatIsSavedAtEveryStepIsTheSameRun(t *testing.T) {
	whole, saved, p := walkFrom(t, Begin(Setup{Seed: 7})), walkFrom(t, Begin(Setup{Seed: 7})), Picker{Pick: PickRandom}
	whole.toTheEnd(p, func() {})
	saved.toTheEnd(p, func() {
		var state State
		if err := json.Unmarshal(must(json.Marshal(saved.State())), &state); err != nil {
			t.Fatal(err)
		}
		*saved.Gauntlet = *must(New(state, saved.source))
	})
	if !reflect.DeepEqual(whole.State(), saved.State()) {
		t.Errorf("got %+v\nwant %+v", saved.State(), whole.State())
	}
}

func TestASavedRunThatNamesWhatIsGoneGoesOnOrSaysWhyNot(t *testing.T) {
	w := walkFrom(t, State{Step: AtCards, Rooms: 3, Offer: []string{"gone"}, Doors: []Door{{Room: "gone.tmx"}}})
	if len(w.cardChoices()) != cardsInOffer || len(w.doorChoices()) != doorsInHall {
		t.Errorf("the state is %+v", w.state)
	}
	for want, state := range map[string]State{
		`no card "gone"`: {Step: InRoom, Cards: []string{"gone"}}, `no weapon "gone"`: Begin(Setup{Weapon: "gone"}),
		"no tier 6": Begin(Setup{Tier: 6}), "damaged": {Step: InRoom, Rooms: Length},
	} {
		if _, err := New(state, w.source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want one with %s", err, want)
		}
	}
}

func TestAFullStackIsOfferedNoCard(t *testing.T) {
	w := walkFrom(t, State{Step: InRoom, Purse: 100, Cards: slices.Repeat([]string{"frost"}, tuning.MaxStack)})
	w.win(0, 100)
	if w.state.Step != AtDoors || !w.find(frame.WareChoice, cardWare).Shut {
		t.Errorf("the hall has %+v", w.choices())
	}
}

func TestTheDailyRunChangesAtMidnightUTC(t *testing.T) {
	east := time.FixedZone("east", 9*60*60)
	before, after := Daily(time.Date(2027, 2, 1, 8, 59, 0, 0, east)), Daily(time.Date(2027, 2, 1, 9, 0, 0, 0, east))
	if before.Seed != 20270131 || after != (Setup{Seed: 20270201, Daily: true}) {
		t.Errorf("they are %+v and %+v", before, after)
	}
}

func TestATrialMeasuresWhatArithmeticGives(t *testing.T) {
	measure := func(cards ...string) Figures {
		return must(Measure(Weapons(must(tuning.Stock().WithCards(cards))), 30))
	}
	plain, glass, twins := measure(), measure("glass"), measure("twins")
	// Five throws of 10 in a second, less those that are still on their way at the end.
	if plain.Bullets != 5 || plain.Lone < 44 || plain.Lone > 50 || plain.Crowd > 50 || plain.Crowd < 25 {
		t.Errorf("the knife has %+v", plain)
	}
	if glass.Lone != 2*plain.Lone || twins.Bullets < 6.5 || twins.Bullets > 7 || glass.worth() <= plain.worth() {
		t.Errorf("glass has %+v, and twins %+v", glass, twins)
	}
}
