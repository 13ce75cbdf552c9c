import { tells } from './script.js';

tells('several verbs to one subject', [
  ['A robot dances and sings', 'robot DANCE', 'robot SING'],
  ['a goose flaps, honks, and then flies away', 'goose FLAP', 'goose HONK', 'goose FLY away'],
  ['a robot kicked a ball and cheered', 'robot KICK ball', 'robot CHEER'],
  ['a girl singing and dancing', 'girl SING', '& girl DANCE'],
  ['a man who wears a hat kicks a ball', 'man KICK ball'],
  ['a cat starts to run', 'cat RUN'],
]);

tells('who does what to whom', [
  ['a boy kicks a ball into a goal', 'boy KICK ball into to:goal'],
  ['a girl gives her grandmother a flower', 'girl GIVE flower to:old-woman'],
  ['a man feeds a fish to a dragon', 'man FEED fish to:dragon'],
  ['a book falls off a shelf', 'book FALL off from:shelf'],
  ['a chef cuts a cake with a sword', 'chef CUT cake with:sword'],
  ['a man uses a hammer to break a vase', 'man BREAK vase with:hammer'],
  ['a bird flies from left to right', 'bird FLY right'],
  ['a dog runs to the left of a table', 'dog RUN left to:dining-table'],
  ['a cat is chased by a dog', 'dog CHASE cat'],
  ['a candle is lit', 'LIGHT candle'],
  ['a woman watches a dog jump', 'woman WATCH dog', 'dog JUMP'],
  ['two friends watching cartoons on a tv', 'person WATCH tv'],
  ["a boy putting a flower on a girl's nose", 'boy PUT flower to:girl'],
  ['a robot waves to a nurse, who smiles and bows', 'robot WAVE to:nurse', 'nurse SMILE', 'nurse BOW'],
]);

tells('phrasal verbs, idioms and similes', [
  ['the wolf blows the house down', 'wolf BLOW DOWN house'],
  ['a cat knocks over a vase', 'cat KNOCK OVER vase'],
  ['a cat jumps over a vase', 'cat JUMP over to:vase'],
  ['a cat falls asleep', 'cat FALL ASLEEP'],
  ['a dog spins in circles', 'dog SPIN round'],
  ['a whale performs a backflip', 'whale BACKFLIP'],
  ['a man runs like a cheetah', 'man RUN'],
  ['a dog wags its tail and shakes its head', 'dog WAG', 'dog SHAKE HEAD'],
]);

tells('pronouns', [
  ['a girl picks up an apple and eats it', 'girl PICK UP apple', 'girl EAT apple'],
  ['a boy meets a girl. She hugs him', 'boy MEET to:girl', 'girl HUG boy'],
  ['a boy kicks a ball and it flies away', 'boy KICK ball', 'ball FLY away'],
  ['a dog runs to a tree and then it sits down', 'dog RUN to:tree', 'dog SIT DOWN'],
  ['a cat meets a dog and they dance', 'cat MEET to:dog', 'cat+dog DANCE'],
  ['two dogs run. One sleeps and the other barks', 'dog+dog-2 RUN', 'dog SLEEP', 'dog-2 BARK'],
  ['One person hands a book to another', 'person HAND book to:person-2'],
  ['Two people shake hands', 'person SHAKE HANDS person-2'],
]);

tells('the order of events', [
  ['a cat sleeps while a dog barks', 'cat SLEEP', '& dog BARK'],
  ['While a cat sleeps, a dog barks', 'cat SLEEP', '& dog BARK'],
  ['a cat sleeps after a dog barks', 'dog BARK', 'cat SLEEP'],
  ['After a dog barks, a cat sleeps', 'dog BARK', 'cat SLEEP'],
  ['a dog barks before a cat sleeps', 'dog BARK', 'cat SLEEP'],
  ['Before a cat sleeps, a dog barks', 'dog BARK', 'cat SLEEP'],
]);

tells('what does not happen', [
  ['a cat does not run'],
  ['a cat wants to fly'],
  ['a wolf could not blow the house down', 'wolf BLOW house'],
]);

tells('changes', [
  ['a frog turns into a prince', 'frog TURN INTO {thing:prince}'],
  ['a witch turns a boy into a mouse', 'witch TRANSFORM boy {thing:mouse}'],
  ['a bus changes from red to green', 'bus CHANGE {color:green}'],
  ['a wooden chair turns into a metal chair', 'chair CHANGE {finish:metal}'],
  ['a pig sprouts wings', 'pig SPROUT {has:[wings]}'],
  ['a lamp changes from dim to bright', 'lamp LIGHT'],
  ["a man's hair turns grey", 'man BECOME {look:{hairColor:grey}}'],
]);

tells('sides', [
  ['a ninja with a sword against zombies', 'ninja FIGHT zombie'],
  ['a cat vs a dog', 'cat FIGHT dog'],
  ['a cat defends the earth from aliens', 'cat DEFEND earth from:alien'],
]);

tells('words on screen', [
  ['a man says "Feliz año, 50% off!"', 'man SAY "Feliz año, 50% off!"'],
  ['"Hello," said the fox.', 'fox SAY "Hello"'],
  ['a cat says good morning', 'cat SAY "good morning"'],
  ['Cat: hello there!\nDog (sadly): Hi.', 'cat SAY "hello there!"', 'dog SAY "Hi."'],
  ['Cat: hi Dog: hello', 'cat SAY "hi"', 'dog SAY "hello"'],
  ['a cat sleeps. Caption: The end', 'cat SLEEP', '& CAPTION "The end"'],
  ['the word "<b>Start"', 'TITLE "<b>Start"'],
  ['Happy Birthday Rose!', 'teddy-bear DANCE', '& TITLE "Happy Birthday Rose!"'],
  ['a dog swimming. Get well soon, Dad', 'dog SWIM', '& TITLE "Get well soon, Dad"'],
]);

tells('a fable', [
  [
    'There were three little pigs. The first pig built a house of straw. The second made his from sticks. ' +
      "A wolf blew the straw house down. The first pig ran to his brother's house.",
    'pig BUILD straw-house',
    'pig-2 MAKE stick-house',
    'wolf BLOW DOWN straw-house',
    'pig RUN to:stick-house',
  ],
]);
