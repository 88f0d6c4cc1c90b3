_about:
  title: Gon’ Click
  credit: After Gon’ Click by Proph
  # What a row gets for the fields that it leaves out.
  defaults:
    shootout/target: {title: Gon’ Click}
    shootout/scene: {props: whatever is not nailed down}
