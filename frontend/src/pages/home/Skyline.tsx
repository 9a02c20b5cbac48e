/** Two ranges of mountains, the nearer one in the colour of the page below. */
export function Skyline() {
  return (
    <svg
      class="skyline"
      viewBox="0 0 1600 130"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <path
        class="far"
        d="M0 70l90-38 70 34 110-58 100 62 70-24 100 42 110-30 60 20 100-54 80 48 50-18 70 28 120-72 90 56 60-22 90 36 110-56 120 50v56H0z"
      />
      <path
        class="snow"
        d="M270 8l42 26-22-3-16 12-14-13-30-1zM810 24l35 21-19-2-13 10-12-11-26 1zM1130 10l45 28-24-4-17 13-15-13-33 2zM1480 24l43 18-26 0-14 9-13-10-25 1z"
      />
      <path
        class="near"
        d="M0 112l130-24 120 22 150-18 130 24 170-18 110 16 120-20 160 22 150-26 150 22 110-16 100 14v21H0z"
      />
    </svg>
  );
}
