var x,me,tt,F,ne,Q,he,J,ge,oe,re,nt,U=Symbol.for("pv"),X={},Z=[],rt=/^m(i|n|o|s|text|space)$/,ve=Array.isArray,ye=Z.slice,H=Object.assign;function D(t){t&&t.parentNode&&t.remove()}function V(t,e,n,o,i){var r={type:t,props:e,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:U,__v:i||++me,__i:-1,__u:0};return!i&&x.vnode&&x.vnode(r),r}function M(t){return t.children}function G(t,e){this.props=t,this.context=e,this.__g=0}function R(t,e){if(e!=null){for(var n;e<t.__k.length;e++)if((n=t.__k[e])&&n.__e)return n.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&R(t.__,t.__i+1)}function fe(t){(8&t.__g||(t.__g|=8,F.push(t),Q++))&&ne==x.debounceRendering||((ne=x.debounceRendering)||queueMicrotask)(xe)}function xe(){try{for(var t,e,n,o,i,r,_,s=1;F.length;)if(x.__k&&x.__k(),F.length>s&&F.sort(he),t=F.shift(),s=F.length,t&&8&t.__g&&(i=t.__P)&&(o=(e=t.__v).__e,r=[],_=[],(n=H({constructor:U},e)).__v=e.__v+1,x.vnode&&x.vnode(n),ie(i,n,e,t.__n,i.namespaceURI,32&e.__u?[o]:null,r,o||R(e),32&e.__u,_),n.__v=e.__v,n.__.__k[n.__i]=n,Ce(r,n,_),e.__=e.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(d){return d&&(n.__e=d.__e)})}finally{(Q=F.length)&&(ne||queueMicrotask)(xe)}}function be(t,e,n,o,i,r,_,s,d,f,l){var p,h,a,m,A,y,b,v=o.__k||Z;for(ve(e)||(e=[e]),d=ot(n,e,v,d,y=e.length),p=0;p<y;p++)(a=n.__k[p])!=null&&(h=~a.__i&&v[a.__i]||X,a.__i=p,b=ie(t,a,h,i,r,_,s,d,f,l),m=a.__e,(h.ref!=a.ref||8&h.__u)&&(h.ref&&ae(h.ref,null,a,h),a.ref&&l.push(a.ref,a.__c||m,a)),A=A||m,!(4&a.__u)||a.__v&&d&&d==h.__e&&typeof a.type=="function"?typeof a.type=="function"&&b!==void 0?d=b:m&&(d=m.nextSibling):d=we(a,d,t,!h.__v),h.__&&(h.__=h.__e=null),a.__u&=-21);return n.__e=A,d}function ot(t,e,n,o,i){var r,_,s,d,f,l,p,h,a,m=n.length,A=m,y=0,b=0,v=t.__k=Array(i);for(r=0;r<i;r++)(_=e[r])!=null&&typeof _!="boolean"&&typeof _!="function"?(typeof _!="object"||_.constructor===String?_=v[r]=V(null,_):ve(_)?_=v[r]=V(M,{children:_}):_.constructor===U&&_.__b?_=v[r]=V(_.type,_.props,_.key,_.ref,_.__v):v[r]=_,d=r+y,_.__=t,_.__b=t.__b+1,s=null,~(f=_.__i=it(_,n,d,A))&&(A--,(s=n[f])&&(s.__u|=2)),s&&s.__v?(_.__u|=16,f==d-1?y--:f==d+1?y++:f!=d&&(f>d?y--:y++,b=1)):(~f||(i>m?y--:i<m&&y++),typeof _.type!="function"&&(_.__u|=4))):v[r]=null;if(b){for(l=[],p=[],r=0;r<i;r++)if((_=v[r])&&16&_.__u){for(y=0,h=l.length;y<h;)l[a=y+h>>1]<_.__i?y=a+1:h=a;l[y]=_.__i,p[r]=y+1}for(y=l.length;r--;)p[r]&&(p[r]==y?y--:v[r].__u|=4)}if(A)for(r=0;r<m;r++)!(s=n[r])||2&s.__u||(s.__e==o&&(o=R(s)),se(s,s));return o}function we(t,e,n,o){var i,r,_,s,d;if(typeof t.type=="function"){if(t.props.__P)return e;if(i=t.__k)for(r=0;r<i.length;r++)(_=i[r])&&(_.__=t,e=we(_,e,n,!1));return e}for(e&&!e.parentNode&&(e=R(t))&&!e.parentNode&&(e=null),s=t.__e,d=e;d&&d.nodeType==8;)d=d.nextSibling;for(s!=d&&(!o&&n.moveBefore&&s.parentNode?n.moveBefore(s,e):n.insertBefore(s,e||null)),e=s;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function it(t,e,n,o){var i,r=t.key,_=t.type,s=e[n],d=s&&!(2&s.__u);if(s===null&&r==null||d&&r==s.key&&_==s.type)return n;if(o>(d?1:0)){for(i=n-1;i>=0;i--)if((s=e[i])&&!(2&s.__u)&&r==s.key&&_==s.type)return i;for(i=n+1;i<e.length;i++)if((s=e[i])&&!(2&s.__u)&&r==s.key&&_==s.type)return i}return-1}function pe(t,e,n){n==null&&(n=""),e[0]=="-"?t.setProperty(e,n):t[e]=n}function B(t,e,n,o,i){var r,_;if(e=="style")if(typeof n=="string")t.style.cssText=n;else{if(typeof o=="string"&&(t.style.cssText=o=""),o)for(e in o)n&&e in n||pe(t.style,e);if(n)for(e in n)o&&n[e]===o[e]||pe(t.style,e,n[e])}else if(e[0]=="o"&&e[1]=="n")typeof n!="function"&&(n=null),(t.__e||(t.__e={}))[e]=n,n&&typeof o=="function"||(_=re[e]||(re[e]=at(e)),(t.__a||(t.__a={}))[e]=oe,r=e!=(e=e.replace(ge,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),n?t.addEventListener(e,_,r):t.removeEventListener(e,_,r));else{if(i=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n)}}function at(t){return function(e){var n=this.__e;if(n){if(n=n[t],e[J]==null)e[J]=oe++;else if(e[J]<this.__a[t])return;return n(x.event?x.event(e):e)}}}function ie(t,e,n,o,i,r,_,s,d,f){var l,p,h,a,m,A,y,b,v,S,C,c,u,g,k,E,P,N,I=e.type;if(e.constructor!==U)return null;128&n.__u&&(d=32&n.__u,l=n.__c.__z)&&(e.__u|=d,p=r=[],l.nodeType==8?s=K(l,r):r.push(l),s=r[0]||s),(l=x.__b)&&l(e);e:if(typeof I=="function"){h=_.length;try{if(b=e.props,v=(l=I.prototype)&&l.render,S=(l=I.contextType)&&o[l.__c],C=l?S?S.props.value:l.__:o,(a=n.__c)?(e.__c=a,2&a.__g&&(a.__g|=1)):(v?e.__c=a=new I(b,C):(e.__c=a=new G(b,C),a.constructor=I,a.render=lt),S&&S.sub(a),a.state||(a.state={}),a.__n=o,a.__g|=8,a.__h=[],a.__k=[]),v&&(a.__s||(a.__s=a.state),I.getDerivedStateFromProps&&(a.__s==a.state&&(a.__s=H({},a.__s)),H(a.__s,I.getDerivedStateFromProps(b,a.__s)))),m=a.props,A=a.state,a.__v=e,n.__c){if(b!==m&&v&&!I.getDerivedStateFromProps&&a.componentWillReceiveProps&&a.componentWillReceiveProps(b,C),e.__v==n.__v&&!(8&a.__g)||!(4&a.__g)&&a.shouldComponentUpdate&&a.shouldComponentUpdate(b,a.__s,C)===!1){e.__v!=n.__v&&(a.props=b,a.state=a.__s,a.__g&=-9),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(j){j&&(j.__=e)}),Z.push.apply(a.__h,a.__k),a.__k=[],a.__h.length&&_.push(a),s=R(n);break e}a.componentWillUpdate&&a.componentWillUpdate(b,a.__s,C),v&&a.componentDidUpdate&&a.__h.push(function(){a.componentDidUpdate(m,A,y)})}else v&&!I.getDerivedStateFromProps&&a.componentWillMount&&a.componentWillMount(),v&&a.componentDidMount&&a.__h.push(a.componentDidMount);a.context=C,a.props=b,a.__P=t,a.__g&=-5,c=x.__r,u=v?1:25;do a.__g&=-9,c&&c(e),l=a.render(a.props,a.state=a.__s,a.context);while(8&a.__g&&--u);v&&(Z.push.apply(a.__h,a.__k),a.__k=[]),a.state=a.__s,a.getChildContext&&(o=H({},o,a.getChildContext())),v&&n.__c&&a.getSnapshotBeforeUpdate&&(y=a.getSnapshotBeforeUpdate(m,A)),g=l&&l.type===M&&l.key==null?l.props.children:l,b.__P&&(l=s,i=(t=b.__P).namespaceURI,d=r=null,n.props&&n.props.__P!=t&&(n.__k.some(function(j){j&&se(j,j)}),n.__k=null),s=n.__k&&R(n,0)),s=be(t,g,e,n,o,i,r,_,s,d,f),b.__P&&(e.__e=null,s=l),e.__u&=-161,p&&p.some(D),a.__h.length&&_.push(a),1&a.__g&&(a.__g&=-4)}catch(j){if(_.length=h,e.__v=null,d||r)if(j&&j.then){if(e.__u|=128|d,r){for(~(P=r.indexOf(s||void 0))||(P=r.length);(N=r[P-1])&&N.nodeType==8;)P--;for(;P<r.length;P++)if(N=r[P])if(r[P]=null,k){if(N==E)break}else{if(N.nodeType!=8)break;N.data.startsWith("$s")&&(E=K(k=N))}}if(!k){for(;s&&s.nodeType==8&&s.nextSibling;)s=s.nextSibling;k=s}(l=K(k=e.__c.__z||(e.__c.__z=k)))?(e.__e=k,s=l):e.__e=s,s=s&&s.nextSibling}else r&&r.some(D);else e.__e=n.__e;e.__k||(e.__k=n.__k||[]),e.__k.some(function($){$&&($.__=e)}),j&&j.then||ke(e),(l=n.__c)&&l.__v!=e&&((e.__c=l).__v=e),x.__e(j,e,n)}}else s=e.__e=st(n.__e,e,n,o,i,r,_,d,f,t);return(l=x.diffed)&&l(e),s}function K(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var n=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))n++;else if(t.data.startsWith("/$s")&&!--n)return t}e&&e.push(t)}}function ke(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(ke))}function Ce(t,e,n){for(var o=0;o<n.length;)ae(n[o++],n[o++],n[o++]);x.__c&&x.__c(e,t),t.some(function(i){try{t=i.__h,i.__h=[],t.some(function(r){r.call(i)})}catch(r){x.__e(r,i.__v)}})}function st(t,e,n,o,i,r,_,s,d,f){var l,p,h,a,m,A,y,b,v=n.props||X,S=e.props,C=e.type;if(C=="svg"?i="http://www.w3.org/2000/svg":C=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="http://www.w3.org/1999/xhtml"),r){for(l=0;l<r.length;l++)if((m=r[l])&&(C?m.localName==C:m.nodeType==3)){t=m,r[l]=null;break}}if(!t){if(b=f.ownerDocument||document,!C)return b.createTextNode(S);t=b.createElementNS(i,C,S.is?S:f),s&&(x.__m&&x.__m(e,r),s=!1),r=null}if(C){if(f=C=="template"&&t.content||t,r=C=="textarea"&&S.defaultValue!=null?null:r&&ye.call(f.childNodes),!s&&r)for(v={},l=0;l<t.attributes.length;l++)v[(m=t.attributes[l]).name]=m.value;for(l in v)m=v[l],l=="dangerouslySetInnerHTML"?h=m:l=="children"||l in S||l=="value"&&"defaultValue"in S||l=="checked"&&"defaultChecked"in S||B(t,l,null,m,i);for(l in S)m=S[l],l=="children"?a=m:l=="dangerouslySetInnerHTML"?p=m:l=="value"?A=m:l=="checked"?y=m:s&&typeof m!="function"||v[l]===m||B(t,l,m,v[l],i);p?(s||h&&(p.__html==h.__html||p.__html==t.innerHTML)||(t.innerHTML=p.__html),e.__k=[]):(h&&(t.textContent=""),(C=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&rt.test(C))&&(i="http://www.w3.org/1999/xhtml"),be(f,a,e,n,o,i,r,_,r?r[0]:n.__k&&R(n,0),s,d),r&&r.some(D)),s&&C!="textarea"||(l="value",C=="progress"&&A==null?t.removeAttribute(l):A==null||A===t[l]&&(C!="progress"||A)||B(t,l,A,v[l],i),l="checked",y!=null&&y!=t[l]&&B(t,l,y,v[l],i))}else v===S||s&&t.data==S||(t.data=S);return t}function ae(t,e,n,o){try{typeof t=="function"?e?e.__x=t(e)||1:o&&(o=o.__c||o.__e)&&(e=o.__x)&&(o.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(i){x.__e(i,n)}}function se(t,e,n){var o,i,r,_;if(x.unmount&&x.unmount(t),!(o=t.ref)||o.current&&o.current!=t.__e||ae(o,null,e,t),o=t.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(s){x.__e(s,e)}o.__P=o.__n=null}if(o=t.__k)for(_=0;_<o.length;_++)o[_]&&se(o[_],e,typeof t.type!="function"||n&&!t.props.__P);n||((o=t.__c)&&(o=o.__z)&&(i=K(o,r=[]))&&(o==t.__e&&r.some(D),D(i),D(o)),D(t.__e)),t.__e=t.__c=t.__=null}function lt(t,e,n){return this.constructor(t,n)}function Ae(t,e){var n,o,i,r;x.__&&x.__(t,e),e.nodeType==9&&(e=e.documentElement),o=(n=t&&32&t.__u)?null:e.__k,e.__k=V(M,{children:[t]}),i=[],r=[],ie(e,e.__k,o||X,X,e.namespaceURI,o?null:e.firstChild?ye.call(e.childNodes):null,i,o?o.__e:e.firstChild,n,r),Ce(i,e.__k,r),e.__k.props.children=null}x={__e:function(t,e,n,o){for(var i,r,_;e=e.__;)if((i=e.__c)&&(e=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((_=(r=i.constructor)&&r.getDerivedStateFromError)&&i.setState(r.getDerivedStateFromError(t)),i.componentDidCatch&&(i.componentDidCatch(t,o||{}),_=1),_&&8&i.__g)return void(i.__g|=2)}catch(s){t=s}}throw Q=0,t}},me=0,tt=function(t){return t!=null&&t.constructor===U},G.prototype.setState=function(t,e){var n=this.__s;n&&n!=this.state||(n=this.__s=H({},this.state)),typeof t=="function"&&(t=t(H({},n),this.props)),t&&(H(n,t),this.__v&&(e&&this.__k.push(e),fe(this)))},G.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),fe(this))},G.prototype.render=M,F=[],Q=0,he=function(t,e){return t.__v.__b-e.__v.__b},J=Symbol(),ge=/(PointerCapture)$|Capture$/i,oe=0,re={},nt=0;var le="[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]",_t=new RegExp(le,"u"),$t=new RegExp(`(\\p{L}|${le} )$`,"u"),Ft=new RegExp(`^(\\p{L}| ${le})`,"u");function Se(t){return _t.test(t)?`\u2068${t}\u2069`:t}var Y=JSON.parse(document.getElementById("words").textContent),ct=/\{(\w+)(?::([^}]+))?\}/;function z(t,e){return ut(t,e).join("")}function ut(t,e){let[n,...o]=Y.templates[t].split(ct),i=[n];for(;o.length;){let[r,_,s]=o.splice(0,3),d=e[r];if(d===void 0)throw new Error(`${t} needs ${r}`);_?i.push(dt(_.split("/"),d),s):i.push(typeof d=="string"?Se(d):d,s)}return i}function dt(t,e){let n=t.find(i=>i.startsWith(`${e}=`))?.replace(/^\d+=/,""),o=Y.grammar.plural_forms[Math.min(e,100+e%100)];return(n??t.filter(i=>!/^\d+=/.test(i))[o]??t.at(-1)).replaceAll("#",e)}var ft=Symbol.for("pv"),pt=0;function w(t,e,n,o,i,r){e||(e={});var _,s,d=e;if("ref"in d&&typeof t!="function")for(s in d={},e)s=="ref"?_=e[s]:d[s]=e[s];var f={type:t,props:d,key:n,ref:_,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ft,__v:--pt,__i:-1,__u:0};return(i||r)&&(f.__source=i,f.__self=r),x.vnode&&x.vnode(f),f}function Te({id:t}){return w("span",{class:"art","data-art":t,"aria-hidden":"true"})}function Pe({wifi:t,page:e}){return w("div",{class:"codes",children:[t&&w(Ee,{heading:z("codes.wifi"),image:t.image,children:[w("span",{children:t.name}),w("span",{children:z("codes.password",{password:t.password})})]}),e?w(Ee,{heading:t?z("codes.then"):z("codes.page"),image:e.image,children:w("span",{children:e.url})}):w("p",{children:z("codes.none")}),t&&w("p",{class:"android",children:z("codes.android")})]})}function Ee({heading:t,image:e,children:n}){return w("figure",{class:"code",children:[w("img",{src:e,alt:z("codes.picture",{heading:t})}),w("figcaption",{children:[w("strong",{children:t}),n]})]})}var De,O,ze,_e=Object.is,ee=0,He=[],te=[],T=x,je=T.__r,Oe=T.diffed,Ie=T.__c,Ne=T.unmount;function ue(t){var e=De++;T.__h&&T.__h(O,e,ee||t),ee=0;var n=O.__H||(O.__H={__:[],__h:[]});return n.__[e]||(n.__[e]={})}function Re(t){return ee=1,mt(qe,t)}function mt(t,e,n){var o,i=ue(2);return i.t=t,i.__c||(i.__=[n?n(e):qe(void 0,e),function(r){var _=(i.__N||i.__)[0],s=i.t(_,r);_e(_,s)||(i.__N=[s,i.__[1]],i.__c.setState({}))}],i.__c=O,O.__f||(O.__f=!0,O.shouldComponentUpdate=(o=O.shouldComponentUpdate,function(r,_,s){var d=this.__H;if(!d)return!0;var f=!1,l=this.props!=r;if(d.__.some(function(h){h.__N&&(f=!0,_e(h.__[0],h.__N[0])||(l=!0))}),o){var p=o.call(this,r,_,s);return f?p||l:p}return!f||l}))),i.__}function Le(t,e){var n=ue(4);!T.__s&&We(n.__H,e)&&(n.__P=!1,n.__=t,n.u=e,O.__h.push(n))}function Me(t){return ee=5,ht(function(){return{current:t}},[])}function ht(t,e){var n=ue(7);return We(n.__H,e)&&(n.__=t(),n.__H=e),n.__}function Ue(t){for(var e,n=[],o=function(){try{W(e)}catch(i){t?T.__e(i,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw i},n.push(e))}};e=te.shift();)o();te=n}function gt(){var t;do for(Ue(1);t=He.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(W),e.__h.some(ce),e.__h=[]}catch(n){e.__h=[],T.__e(n,t.__v)}}while(te.length)}T.__k=Ue,T.__r=function(t){je&&je(t);var e=t.__c,n=e.__H;n&&(O==e?e.__h=[]:(n.__h.some(W),n.__h.some(ce)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),O=e,De=0},T.diffed=function(t){Oe&&Oe(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&Fe(He.push(e)),e.__H.__.some(function(n){n.u&&(n.__H=n.u)})),O=null},T.__c=function(t,e){e.some(function(n){try{n.__h.some(W),n.__h=n.__h.filter(function(o){return!o.__||ce(o)})}catch(o){n.__h=[function(){throw o}]}}),Ie&&Ie(t,e)},T.unmount=function(t){Ne&&Ne(t);var e,n,o=t.__c;o&&o.__H&&(o.__H.__.some(function(i){try{if(i.__P&&i.__c){if(n===void 0){for(n=t.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}i.__P=n,Fe(te.push(i))}else W(i)}catch(r){e=r}}),o.__H=void 0,e&&T.__e(e,o.__v))};var $e=typeof requestAnimationFrame=="function";function vt(t){var e=function(){clearTimeout(n),$e&&cancelAnimationFrame(o),setTimeout(t)},n=setTimeout(e,35),o=$e&&requestAnimationFrame(e)}function Fe(t){t!=1&&ze==T.requestAnimationFrame||((ze=T.requestAnimationFrame)||vt)(gt)}function W(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function ce(t){t.__c=t.__()}function We(t,e){return!t||t.length!=e.length||e.some(function(n,o){return!_e(n,t[o])})}function qe(t,e){return typeof e=="function"?e(t):e}var q=class extends Error{constructor(e,n){super(e),this.name="ParseError",this.type=n.type,this.field=n.field,this.value=n.value,this.line=n.line}},Be=10,yt=13,L=32;function de(t){}function Ge(t){if(typeof t=="function")throw new TypeError("`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?");let{onEvent:e=de,onError:n=de,onRetry:o=de,onComment:i,maxBufferSize:r}=t,_=[],s=0,d=!0,f,l,p,h=!1;function a(c){if(h)throw new Error("Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing.");if(d&&(d=!1,c.charCodeAt(0)===239&&c.charCodeAt(1)===187&&c.charCodeAt(2)===191&&(c=c.slice(3))),_.length===0){let k=A(c);k!==""&&(_.push(k),s=k.length),m();return}if(c.indexOf(`
`)===-1&&c.indexOf("\r")===-1){_.push(c),s+=c.length,m();return}_.push(c);let u=_.join("");_.length=0,s=0;let g=A(u);g!==""&&(_.push(g),s=g.length),m()}function m(){return h?!0:r===void 0||s+(l===void 0?0:l.length-1)<=r?!1:(h=!0,_.length=0,s=0,f=void 0,l=void 0,p=void 0,n(new q(`Buffered data exceeded max buffer size of ${r} characters`,{type:"max-buffer-size-exceeded"})),!0)}function A(c){let u=0;if(c.indexOf("\r")===-1){let g=c.indexOf(`
`,u);for(;g!==-1;){if(u===g){l!==void 0&&e({id:f,event:p,data:r===void 0?l:l.slice(0,-1)}),f=void 0,l=void 0,p=void 0,u=g+1,g=c.indexOf(`
`,u);continue}let k=c.charCodeAt(u);if(Je(c,u,k)){let E=c.charCodeAt(u+5)===L?u+6:u+5,P=c.slice(E,g);if(l===void 0&&c.charCodeAt(g+1)===Be){e({id:f,event:p,data:P}),f=void 0,l=void 0,p=void 0,u=g+2,g=c.indexOf(`
`,u);continue}b(P)}else Ve(c,u,k)?p=c.slice(c.charCodeAt(u+6)===L?u+7:u+6,g)||void 0:y(c,u,g);if(r!==void 0&&m())return"";u=g+1,g=c.indexOf(`
`,u)}return c.slice(u)}for(;u<c.length;){let g=c.indexOf("\r",u),k=c.indexOf(`
`,u),E=-1;if(g!==-1&&k!==-1?E=g<k?g:k:g!==-1?g===c.length-1?E=-1:E=g:k!==-1&&(E=k),E===-1)break;if(y(c,u,E),r!==void 0&&m())return"";u=E+1,c.charCodeAt(u-1)===yt&&c.charCodeAt(u)===Be&&u++}return c.slice(u)}function y(c,u,g){if(u===g){S();return}let k=c.charCodeAt(u);if(Je(c,u,k)){let $=c.charCodeAt(u+5)===L?u+6:u+5,et=c.slice($,g);b(et);return}if(Ve(c,u,k)){p=c.slice(c.charCodeAt(u+6)===L?u+7:u+6,g)||void 0;return}if(k===105&&c.charCodeAt(u+1)===100&&c.charCodeAt(u+2)===58){let $=c.slice(c.charCodeAt(u+3)===L?u+4:u+3,g);$.includes("\0")||(f=$);return}if(k===58){if(i){let $=c.slice(u,g);i($.slice(c.charCodeAt(u+1)===L?2:1))}return}let E=c.slice(u,g),P=E.indexOf(":");if(P===-1){v(E,"",E);return}let N=E.slice(0,P),I=E.charCodeAt(P+1)===L?2:1,j=E.slice(P+I);v(N,j,E)}function b(c){if(r===void 0){l=l===void 0?c:l+`
`+c;return}let u=l??"";l=u+(u.length+c.length<=r?[c,`
`].join(""):c+`
`)}function v(c,u,g){switch(c){case"event":p=u||void 0;break;case"data":b(u);break;case"id":u.includes("\0")||(f=u);break;case"retry":/^\d+$/.test(u)?o(parseInt(u,10)):n(new q(`Invalid \`retry\` value: "${u}"`,{type:"invalid-retry",value:u,line:g}));break;default:n(new q(`Unknown field "${c.length>20?`${c.slice(0,20)}\u2026`:c}"`,{type:"unknown-field",field:c,value:u,line:g}));break}}function S(){l!==void 0&&e({id:f,event:p,data:r===void 0?l:l.slice(0,-1)}),f=void 0,l=void 0,p=void 0}function C(c={}){if(c.consume&&_.length>0){let u=_.join("");y(u,0,u.length)}d=!0,f=void 0,l=void 0,p=void 0,_.length=0,s=0,h=!1}return{feed:a,reset:C}}function Je(t,e,n){return n===100&&t.charCodeAt(e+1)===97&&t.charCodeAt(e+2)===116&&t.charCodeAt(e+3)===97&&t.charCodeAt(e+4)===58}function Ve(t,e,n){return n===101&&t.charCodeAt(e+1)===118&&t.charCodeAt(e+2)===101&&t.charCodeAt(e+3)===110&&t.charCodeAt(e+4)===116&&t.charCodeAt(e+5)===58}var xt=1e4,Ke=Promise.resolve(),bt={silenceMs:15e3,request(t,e,n){if(t==="GET")return Qe(e);let o=Ke.then(()=>Qe(e,Ze(n)));return Ke=o.catch(()=>{}),o},readViews(t,{signal:e,onBytes:n,onView:o}){let i=r=>o(r,r.table);return kt(t,{},{signal:e,onBytes:n,onData:r=>i(JSON.parse(r))})}};var wt=(t,e)=>fetch(t,e);function Xe(t){return bt.request("GET",t)}async function kt(t,e,{signal:n,onData:o,onBytes:i=()=>{}}){let r=await wt(t,{...Ze(e),signal:n});if(!r.ok)return;let _=Ge({onEvent:({event:f,data:l})=>f||o(l)}),[s,d]=[r.body.getReader(),new TextDecoder];for(let f;!(f=await s.read()).done&&!n.aborted;)i(),_.feed(d.decode(f.value,{stream:!0}))}async function Qe(t,e={}){let n,o;try{n=await fetch(t,{...e,signal:Ct(xt)}),o=await n.json()}catch{throw new Error(z("unreachable"))}if(!n.ok)throw new Error(o.error);return o}function Ze(t){return{method:"POST",headers:{"Content-Type":"application/json"},body:JSON.stringify(t)}}function Ct(t){let e=new AbortController;return setTimeout(()=>e.abort(),t),e.signal}var At=700,St=5e3;function Ye(t,e,{keep:n=!1,isFinal:o=()=>!0}={}){let{language:i}=Y,[r,_]=Re(null),s=Me(Promise.resolve());return Le(()=>{let d=t!==null;async function f(){for(let l=At;d;l=Math.min(2*l,St)){s.current=s.current.then(()=>d&&Xe(t).catch(()=>null));let p=await s.current;if(p&&o(p))return _({path:t,language:i,version:e,body:p});await new Promise(h=>setTimeout(h,l))}}return f(),()=>d=!1},[t,i,e]),r?.path===t&&r.language===i&&(n||r.version===e)?r.body:null}function Et(){let t=Ye("/api/codes");return w("main",{children:[w("div",{class:"paper",children:[w(Te,{id:"back"}),w("h1",{children:z("brand")}),w("p",{class:"lead",children:z("card.lead")}),t?w(Pe,{...t}):w("p",{children:z("connecting")}),w("p",{children:z("card.how")})]}),w("button",{type:"button",class:"primary",onClick:()=>print(),children:z("card.print")})]})}Ae(w(Et,{}),document.getElementById("page"));
/*! preact
The MIT License (MIT)

Copyright (c) 2015-present Jason Miller

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
/*! eventsource-parser
MIT License

Copyright (c) 2026 Espen Hovlandsdal <espen@hovlandsdal.com>

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
/*! fflate
MIT License

Copyright (c) 2026 Arjun Barrett

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.*/
/*! @noble/ciphers
The MIT License (MIT)

Copyright (c) 2022 Paul Miller (https://paulmillr.com)
Copyright (c) 2016 Thomas Pornin <pornin@bolet.org>

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the “Software”), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED “AS IS”, WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.*/
/*! @noble/curves
The MIT License (MIT)

Copyright (c) 2022 Paul Miller (https://paulmillr.com)

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the “Software”), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED “AS IS”, WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.*/
/*! @noble/hashes
The MIT License (MIT)

Copyright (c) 2022 Paul Miller (https://paulmillr.com)

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the “Software”), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED “AS IS”, WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.*/
