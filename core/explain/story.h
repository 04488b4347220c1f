/* Putting a story together. */
#pragma once

#include <carom/carom.h>

/* A story with no sentences, tick or gap. */
CaromStory *story_new(void);

/* Adds a sentence after the others of its kind. Its text is copied, and made printable. */
void story_add(CaromStory *story, CaromSentence sentence);

/* Adds an event, of which the text is the part after "Tick N: ". One that repeats from tick to tick
 * is told once, and the middle of a long list is left out. */
void story_add_event(CaromStory *story, CaromSentence event);

/* Ends the list of events. Returns the story. */
CaromStory *story_finish(CaromStory *story);
