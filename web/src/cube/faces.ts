// The faces of a cube, in the words of someone who knows no notation.

export interface Face {
  letter: string;
  side: string;
  colour: string;
  paint: string;
}

/** They are in the order of a string of stickers. */
export const FACES: readonly Face[] = [
  { letter: "U", side: "top", colour: "white", paint: "#ffffff" },
  { letter: "R", side: "right", colour: "red", paint: "#d62828" },
  { letter: "F", side: "front", colour: "green", paint: "#1fa34a" },
  { letter: "D", side: "bottom", colour: "yellow", paint: "#ffd500" },
  { letter: "L", side: "left", colour: "orange", paint: "#ff8c00" },
  { letter: "B", side: "back", colour: "blue", paint: "#1f63e0" },
];

export const faceOf = (letter: string | undefined): Face | undefined =>
  FACES.find((face) => face.letter === letter);
