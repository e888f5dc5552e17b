package level

import (
	"slices"
	"strings"

	"kniferunner/internal/content/tiled"
)

// These files list built-in levels in the order that they are played.
const (
	campaignFile = "campaign.txt"
	trialsFile   = "trials.txt"
)

// Campaign returns the built-in campaign in order. It reads only the top of each map.
func Campaign() ([]Card, error) { return cardsListedIn(campaignFile) }

// Trials returns the short levels about speed that follow the campaign, in order.
func Trials() ([]Card, error) { return cardsListedIn(trialsFile) }

// BuiltInCard returns the card of one of [Names] or [RoomNames].
func BuiltInCard(name string) (Card, error) {
	file := name + builtInExtension
	properties, err := tiled.ReadProperties(file, readBuiltIn)
	card := readCard(file, properties, new([]string))
	card.Name = name
	card.Source = name
	card.Next = nextBuiltIn(name)
	return card, err
}

// ExpertGhostFile returns where among the built-in levels the ghost of one's expert run is kept.
func ExpertGhostFile(name string) string { return "experts/" + name + ".ghost" }

// ExpertGhost returns the stored ghost of the run that set a built-in level's expert medal, or nil if it has none.
func ExpertGhost(name string) []byte {
	stored, _ := readBuiltIn(ExpertGhostFile(name)) // An embedded file can only be missing.
	return stored
}

func cardsListedIn(file string) ([]Card, error) {
	var cards []Card
	for _, name := range namesListedIn(file) {
		card, err := BuiltInCard(name)
		if err != nil {
			return nil, err
		}
		cards = append(cards, card)
	}
	return cards, nil
}

// namesListedIn passes over a name that has no map.
func namesListedIn(file string) []string {
	list, _ := readBuiltIn(file) // It is embedded.
	maps := Names()
	return slices.DeleteFunc(strings.Fields(string(list)), func(name string) bool { return !slices.Contains(maps, name) })
}

func nextBuiltIn(name string) string {
	for _, file := range []string{campaignFile, trialsFile} {
		names := namesListedIn(file)
		if i := slices.Index(names, name); i >= 0 && i+1 < len(names) {
			return names[i+1]
		}
	}
	return ""
}
