package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"kniferunner/internal/lab/scenes"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/screens"
	"kniferunner/internal/ui/sound"
	"kniferunner/physics"
)

func testPhysics(args []string) error {
	set := newFlagSet("physics")
	gravity := set.Float64("gravity", scenes.UsualGravity, fmt.Sprintf("the scenes' gravity `G`, from %d to %d m/s²; the formulas follow it", scenes.LeastGravity, scenes.MostGravity))
	engine := set.String("engine", string(physics.Swept), "`name` of what moves bullets: swept or pooled")
	asJSON := set.Bool("json", false, "print the results as JSON")
	watch := set.Bool("watch", false, "list the scenes in a window and play them, starting from a NAME if one is given")
	mute := set.Bool("mute", false, "make no sound in the window, and leave the sound device alone")
	names, err := parseWithWords(set, args)
	if err != nil {
		return err
	}
	settings := scenes.Settings{Gravity: *gravity, Engine: physics.Engine(strings.ToLower(strings.TrimSpace(*engine)))}
	if err := settings.Check(); err != nil {
		return usagef("-%v", err)
	}
	chosen, err := chooseScenes(names)
	if err != nil {
		return err
	}
	switch {
	case *watch && *asJSON:
		return usagef("-watch shows the scenes and prints nothing; leave out -json")
	case *watch && len(names) > 1:
		return usagef("-watch starts from one scene or topic; give one name, or none")
	case *watch:
		return watchScenes(scenes.Choice{Name: strings.Join(names, ""), Settings: settings}, *mute)
	}
	var results []scenes.Result
	for _, scene := range chosen {
		result, err := scene.Check(settings)
		if err != nil {
			return err
		}
		results = append(results, result)
	}
	if *asJSON {
		return errors.Join(printJSON(scenes.Records(results)), failures(results))
	}
	return errors.Join(scenes.WriteTable(os.Stdout, results, settings, len(names) > 0), failures(results))
}

// watchScenes opens the game at its physics tests.
func watchScenes(choice scenes.Choice, mute bool) error {
	ctx, stop := untilInterrupted()
	defer stop()
	warnOf := func(err error) { warn(err.Error()) }
	game, err := screens.New(screens.Config{
		Flags: run.NewFlags(newFlagSet("play")), Store: save.Open(warnOf), Speaker: sound.Open(mute || !draw.HasDisplay(), warnOf),
		Warn: warn, Output: os.Stdout, Physics: &choice,
	})
	if err != nil {
		return err
	}
	return errors.Join(screens.Show(ctx, game), game.Close())
}

// chooseScenes returns the scenes that some names of scenes and topics stand for, each once. No name stands for all.
func chooseScenes(names []string) (chosen []scenes.Scene, err error) {
	if len(names) == 0 {
		return scenes.All(), nil
	}
	for _, name := range names {
		named, err := scenes.Named(name)
		if err != nil {
			return nil, usagef("%v", err)
		}
		for _, scene := range named {
			if !slices.ContainsFunc(chosen, func(s scenes.Scene) bool { return s.Name == scene.Name }) {
				chosen = append(chosen, scene)
			}
		}
	}
	return chosen, nil
}

// failures returns an error that names the scenes which failed, if any did.
func failures(results []scenes.Result) error {
	var failed []string
	for _, r := range results {
		if !r.OK() {
			failed = append(failed, r.Scene.Name)
		}
	}
	if len(failed) == 0 {
		return nil
	}
	return fmt.Errorf("failed: %s", strings.Join(failed, ", "))
}
